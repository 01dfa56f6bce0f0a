<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="classchime_1_1Echo" kind="class" language="C++" prot="public" final="yes">
    <compoundname>chime::Echo</compoundname>
    <basecompoundref refid="classchime_1_1Delay" prot="public" virt="non-virtual">chime::Delay&lt; 48000 &gt;</basecompoundref>
    <includes refid="effects_8hpp" local="no">chime/dsp/effects.hpp</includes>
    <briefdescription>
<para>A delay of up to one second. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <inheritancegraph>
      <node id="2">
        <label>chime::Delay&lt; 48000 &gt;</label>
        <link refid="classchime_1_1Delay"/>
        <childnode refid="3" relation="public-inheritance">
        </childnode>
      </node>
      <node id="1">
        <label>chime::Echo</label>
        <link refid="classchime_1_1Echo"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
      </node>
      <node id="3">
        <label>chime::Effect</label>
        <link refid="classchime_1_1Effect"/>
        <childnode refid="4" relation="public-inheritance">
        </childnode>
        <childnode refid="5" relation="protected-inheritance">
        </childnode>
      </node>
      <node id="5">
        <label>chime::Metered</label>
        <link refid="classchime_1_1Metered"/>
      </node>
      <node id="4">
        <label>chime::Node</label>
        <link refid="classchime_1_1Node"/>
      </node>
    </inheritancegraph>
    <collaborationgraph>
      <node id="8">
        <label>chime::Buffer</label>
        <link refid="classchime_1_1Buffer"/>
        <childnode refid="5" relation="usage">
          <edgelabel>format</edgelabel>
        </childnode>
      </node>
      <node id="2">
        <label>chime::Delay&lt; 48000 &gt;</label>
        <link refid="classchime_1_1Delay"/>
        <childnode refid="3" relation="public-inheritance">
        </childnode>
        <childnode refid="7" relation="usage">
          <edgelabel>feedback</edgelabel>
        </childnode>
        <childnode refid="8" relation="usage">
          <edgelabel>history</edgelabel>
        </childnode>
      </node>
      <node id="1">
        <label>chime::Echo</label>
        <link refid="classchime_1_1Echo"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
      </node>
      <node id="3">
        <label>chime::Effect</label>
        <link refid="classchime_1_1Effect"/>
        <childnode refid="4" relation="public-inheritance">
        </childnode>
        <childnode refid="6" relation="protected-inheritance">
        </childnode>
        <childnode refid="7" relation="usage">
          <edgelabel>mix</edgelabel>
        </childnode>
      </node>
      <node id="5">
        <label>chime::Format</label>
        <link refid="structchime_1_1Format"/>
      </node>
      <node id="6">
        <label>chime::Metered</label>
        <link refid="classchime_1_1Metered"/>
      </node>
      <node id="4">
        <label>chime::Node</label>
        <link refid="classchime_1_1Node"/>
        <childnode refid="5" relation="usage">
          <edgelabel>format</edgelabel>
        </childnode>
      </node>
      <node id="7">
        <label>chime::Parameter</label>
        <link refid="classchime_1_1Parameter"/>
      </node>
    </collaborationgraph>
    <location file="chime/dsp/effects.hpp" line="80" column="1" bodyfile="chime/dsp/effects.hpp" bodystart="80" bodyend="80"/>
    <listofallmembers>
      <member refid="classchime_1_1Delay_1adc708b5742ea987e126b1d6c3ae20ded" prot="public" virt="non-virtual"><scope>chime::Echo</scope><name>feedback</name></member>
      <member refid="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" prot="protected" virt="non-virtual"><scope>chime::Echo</scope><name>format</name></member>
      <member refid="classchime_1_1Delay_1a3726f52936f897af4f1ac895399fc524" prot="protected" virt="non-virtual"><scope>chime::Echo</scope><name>history</name></member>
      <member refid="classchime_1_1Effect_1ae41126bc426b0000b4be6c418ce888c5" prot="public" virt="non-virtual"><scope>chime::Echo</scope><name>mix</name></member>
      <member refid="classchime_1_1Metered_1af063521d2223c4217ad1a67bfcf8ebdd" prot="public" virt="non-virtual"><scope>chime::Echo</scope><name>peak</name></member>
      <member refid="classchime_1_1Node_1a79266c6e7b874ba06bce283ccd66dd6d" prot="public" virt="virtual"><scope>chime::Echo</scope><name>prepare</name></member>
      <member refid="classchime_1_1Delay_1a976d816d398bd31b61b24be6bf332cfc" prot="public" virt="virtual"><scope>chime::Echo</scope><name>process</name></member>
      <member refid="classchime_1_1Node_1a48adf66249ad0ce42126f5fa02e5e894" prot="public" virt="virtual"><scope>chime::Echo</scope><name>reset</name></member>
      <member refid="classchime_1_1Node_1aa61d1dd1c22554a86e255266052ab360" prot="public" virt="virtual"><scope>chime::Echo</scope><name>~Node</name></member>
    </listofallmembers>
  </compounddef>
</doxygen>
