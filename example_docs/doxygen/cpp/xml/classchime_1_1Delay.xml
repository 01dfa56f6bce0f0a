<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="classchime_1_1Delay" kind="class" language="C++" prot="public">
    <compoundname>chime::Delay</compoundname>
    <basecompoundref refid="classchime_1_1Effect" prot="public" virt="non-virtual">chime::Effect</basecompoundref>
    <includes refid="effects_8hpp" local="no">chime/dsp/effects.hpp</includes>
    <templateparamlist>
      <param>
        <type>std::size_t</type>
        <declname>Frames</declname>
        <defname>Frames</defname>
      </param>
    </templateparamlist>
    <sectiondef kind="public-attrib">
      <memberdef kind="variable" id="classchime_1_1Delay_1adc708b5742ea987e126b1d6c3ae20ded" prot="public" static="no" mutable="no">
        <type><ref refid="classchime_1_1Parameter" kindref="compound">Parameter</ref></type>
        <definition>Parameter chime::Delay&lt; Frames &gt;::feedback</definition>
        <argsstring></argsstring>
        <name>feedback</name>
        <qualifiedname>chime::Delay::feedback</qualifiedname>
        <briefdescription>
<para>How much of the output returns to the input. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="72" column="15" bodyfile="chime/dsp/effects.hpp" bodystart="72" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="protected-attrib">
      <memberdef kind="variable" id="classchime_1_1Delay_1a3726f52936f897af4f1ac895399fc524" prot="protected" static="no" mutable="no">
        <type><ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref></type>
        <definition>Buffer chime::Delay&lt; Frames &gt;::history</definition>
        <argsstring></argsstring>
        <name>history</name>
        <qualifiedname>chime::Delay::history</qualifiedname>
        <briefdescription>
<para>The most recent frames. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="75" column="12" bodyfile="chime/dsp/effects.hpp" bodystart="75" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="public-func">
      <memberdef kind="function" id="classchime_1_1Delay_1a976d816d398bd31b61b24be6bf332cfc" prot="public" static="no" const="no" explicit="no" inline="no" virt="virtual">
        <type>std::size_t</type>
        <definition>std::size_t chime::Delay&lt; Frames &gt;::process</definition>
        <argsstring>(Buffer &amp;block) override</argsstring>
        <name>process</name>
        <qualifiedname>chime::Delay::process</qualifiedname>
        <reimplements refid="classchime_1_1Node_1a5b0f65f01e35b2f5e7cada2524a4808a">process</reimplements>
        <param>
          <type><ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref> &amp;</type>
          <declname>block</declname>
        </param>
        <briefdescription>
<para>Adds the delayed signal to the block. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="71" column="17"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>Repeats its input after a fixed time. </para>
    </briefdescription>
    <detaileddescription>
<para><parameterlist kind="templateparam"><parameteritem>
<parameternamelist>
<parametername>Frames</parametername>
</parameternamelist>
<parameterdescription>
<para>The longest delay. </para>
</parameterdescription>
</parameteritem>
</parameterlist>
</para>
    </detaileddescription>
    <inheritancegraph>
      <node id="1">
        <label>chime::Delay&lt; Frames &gt;</label>
        <link refid="classchime_1_1Delay"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
      </node>
      <node id="2">
        <label>chime::Effect</label>
        <link refid="classchime_1_1Effect"/>
        <childnode refid="3" relation="public-inheritance">
        </childnode>
        <childnode refid="4" relation="protected-inheritance">
        </childnode>
      </node>
      <node id="4">
        <label>chime::Metered</label>
        <link refid="classchime_1_1Metered"/>
      </node>
      <node id="3">
        <label>chime::Node</label>
        <link refid="classchime_1_1Node"/>
      </node>
    </inheritancegraph>
    <collaborationgraph>
      <node id="7">
        <label>chime::Buffer</label>
        <link refid="classchime_1_1Buffer"/>
        <childnode refid="4" relation="usage">
          <edgelabel>format</edgelabel>
        </childnode>
      </node>
      <node id="1">
        <label>chime::Delay&lt; Frames &gt;</label>
        <link refid="classchime_1_1Delay"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
        <childnode refid="6" relation="usage">
          <edgelabel>feedback</edgelabel>
        </childnode>
        <childnode refid="7" relation="usage">
          <edgelabel>history</edgelabel>
        </childnode>
      </node>
      <node id="2">
        <label>chime::Effect</label>
        <link refid="classchime_1_1Effect"/>
        <childnode refid="3" relation="public-inheritance">
        </childnode>
        <childnode refid="5" relation="protected-inheritance">
        </childnode>
        <childnode refid="6" relation="usage">
          <edgelabel>mix</edgelabel>
        </childnode>
      </node>
      <node id="4">
        <label>chime::Format</label>
        <link refid="structchime_1_1Format"/>
      </node>
      <node id="5">
        <label>chime::Metered</label>
        <link refid="classchime_1_1Metered"/>
      </node>
      <node id="3">
        <label>chime::Node</label>
        <link refid="classchime_1_1Node"/>
        <childnode refid="4" relation="usage">
          <edgelabel>format</edgelabel>
        </childnode>
      </node>
      <node id="6">
        <label>chime::Parameter</label>
        <link refid="classchime_1_1Parameter"/>
      </node>
    </collaborationgraph>
    <location file="chime/dsp/effects.hpp" line="68" column="12" bodyfile="chime/dsp/effects.hpp" bodystart="68" bodyend="76"/>
    <listofallmembers>
      <member refid="classchime_1_1Delay_1adc708b5742ea987e126b1d6c3ae20ded" prot="public" virt="non-virtual"><scope>chime::Delay</scope><name>feedback</name></member>
      <member refid="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" prot="protected" virt="non-virtual"><scope>chime::Delay</scope><name>format</name></member>
      <member refid="classchime_1_1Delay_1a3726f52936f897af4f1ac895399fc524" prot="protected" virt="non-virtual"><scope>chime::Delay</scope><name>history</name></member>
      <member refid="classchime_1_1Effect_1ae41126bc426b0000b4be6c418ce888c5" prot="public" virt="non-virtual"><scope>chime::Delay</scope><name>mix</name></member>
      <member refid="classchime_1_1Metered_1af063521d2223c4217ad1a67bfcf8ebdd" prot="public" virt="non-virtual"><scope>chime::Delay</scope><name>peak</name></member>
      <member refid="classchime_1_1Node_1a79266c6e7b874ba06bce283ccd66dd6d" prot="public" virt="virtual"><scope>chime::Delay</scope><name>prepare</name></member>
      <member refid="classchime_1_1Delay_1a976d816d398bd31b61b24be6bf332cfc" prot="public" virt="virtual"><scope>chime::Delay</scope><name>process</name></member>
      <member refid="classchime_1_1Node_1a48adf66249ad0ce42126f5fa02e5e894" prot="public" virt="virtual"><scope>chime::Delay</scope><name>reset</name></member>
      <member refid="classchime_1_1Node_1aa61d1dd1c22554a86e255266052ab360" prot="public" virt="virtual"><scope>chime::Delay</scope><name>~Node</name></member>
    </listofallmembers>
  </compounddef>
</doxygen>
