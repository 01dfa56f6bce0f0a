<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="classchime_1_1Effect" kind="class" language="C++" prot="public">
    <compoundname>chime::Effect</compoundname>
    <basecompoundref refid="classchime_1_1Node" prot="public" virt="non-virtual">chime::Node</basecompoundref>
    <basecompoundref refid="classchime_1_1Metered" prot="protected" virt="virtual">chime::Metered</basecompoundref>
    <derivedcompoundref refid="classchime_1_1Delay" prot="public" virt="non-virtual">chime::Delay&lt; 48000 &gt;</derivedcompoundref>
    <derivedcompoundref refid="classchime_1_1Delay" prot="public" virt="non-virtual">chime::Delay&lt; Frames &gt;</derivedcompoundref>
    <derivedcompoundref refid="classchime_1_1Filter" prot="public" virt="non-virtual">chime::Filter</derivedcompoundref>
    <includes refid="effects_8hpp" local="no">chime/dsp/effects.hpp</includes>
    <sectiondef kind="public-attrib">
      <memberdef kind="variable" id="classchime_1_1Effect_1ae41126bc426b0000b4be6c418ce888c5" prot="public" static="no" mutable="no">
        <type><ref refid="classchime_1_1Parameter" kindref="compound">Parameter</ref></type>
        <definition>Parameter chime::Effect::mix</definition>
        <argsstring></argsstring>
        <name>mix</name>
        <qualifiedname>chime::Effect::mix</qualifiedname>
        <briefdescription>
<para>From 0, the input alone, to 1, the effect alone. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="36" column="15" bodyfile="chime/dsp/effects.hpp" bodystart="36" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>A node that blends its output with its input. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <inheritancegraph>
      <node id="6">
        <label>chime::Delay&lt; Frames &gt;</label>
        <link refid="classchime_1_1Delay"/>
        <childnode refid="1" relation="public-inheritance">
        </childnode>
      </node>
      <node id="4">
        <label>chime::Delay&lt; 48000 &gt;</label>
        <link refid="classchime_1_1Delay"/>
        <childnode refid="1" relation="public-inheritance">
        </childnode>
      </node>
      <node id="5">
        <label>chime::Echo</label>
        <link refid="classchime_1_1Echo"/>
        <childnode refid="4" relation="public-inheritance">
        </childnode>
      </node>
      <node id="1">
        <label>chime::Effect</label>
        <link refid="classchime_1_1Effect"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
        <childnode refid="3" relation="protected-inheritance">
        </childnode>
      </node>
      <node id="7">
        <label>chime::Filter</label>
        <link refid="classchime_1_1Filter"/>
        <childnode refid="1" relation="public-inheritance">
        </childnode>
      </node>
      <node id="3">
        <label>chime::Metered</label>
        <link refid="classchime_1_1Metered"/>
      </node>
      <node id="2">
        <label>chime::Node</label>
        <link refid="classchime_1_1Node"/>
      </node>
    </inheritancegraph>
    <collaborationgraph>
      <node id="1">
        <label>chime::Effect</label>
        <link refid="classchime_1_1Effect"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
        <childnode refid="4" relation="protected-inheritance">
        </childnode>
        <childnode refid="5" relation="usage">
          <edgelabel>mix</edgelabel>
        </childnode>
      </node>
      <node id="3">
        <label>chime::Format</label>
        <link refid="structchime_1_1Format"/>
      </node>
      <node id="4">
        <label>chime::Metered</label>
        <link refid="classchime_1_1Metered"/>
      </node>
      <node id="2">
        <label>chime::Node</label>
        <link refid="classchime_1_1Node"/>
        <childnode refid="3" relation="usage">
          <edgelabel>format</edgelabel>
        </childnode>
      </node>
      <node id="5">
        <label>chime::Parameter</label>
        <link refid="classchime_1_1Parameter"/>
      </node>
    </collaborationgraph>
    <location file="chime/dsp/effects.hpp" line="34" column="1" bodyfile="chime/dsp/effects.hpp" bodystart="34" bodyend="37"/>
    <listofallmembers>
      <member refid="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" prot="protected" virt="non-virtual"><scope>chime::Effect</scope><name>format</name></member>
      <member refid="classchime_1_1Effect_1ae41126bc426b0000b4be6c418ce888c5" prot="public" virt="non-virtual"><scope>chime::Effect</scope><name>mix</name></member>
      <member refid="classchime_1_1Metered_1af063521d2223c4217ad1a67bfcf8ebdd" prot="protected" virt="non-virtual"><scope>chime::Effect</scope><name>peak</name></member>
      <member refid="classchime_1_1Node_1a79266c6e7b874ba06bce283ccd66dd6d" prot="public" virt="virtual"><scope>chime::Effect</scope><name>prepare</name></member>
      <member refid="classchime_1_1Node_1a5b0f65f01e35b2f5e7cada2524a4808a" prot="public" virt="pure-virtual"><scope>chime::Effect</scope><name>process</name></member>
      <member refid="classchime_1_1Node_1a48adf66249ad0ce42126f5fa02e5e894" prot="public" virt="virtual"><scope>chime::Effect</scope><name>reset</name></member>
      <member refid="classchime_1_1Node_1aa61d1dd1c22554a86e255266052ab360" prot="public" virt="virtual"><scope>chime::Effect</scope><name>~Node</name></member>
    </listofallmembers>
  </compounddef>
</doxygen>
