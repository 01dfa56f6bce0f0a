<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="classchime_1_1Oscillator" kind="class" language="C++" prot="public" final="yes">
    <compoundname>chime::Oscillator</compoundname>
    <basecompoundref refid="classchime_1_1Node" prot="public" virt="non-virtual">chime::Node</basecompoundref>
    <includes refid="effects_8hpp" local="no">chime/dsp/effects.hpp</includes>
    <sectiondef kind="public-attrib">
      <memberdef kind="variable" id="classchime_1_1Oscillator_1a156381fc2cb7d487c0637366316c3e99" prot="public" static="no" mutable="no">
        <type><ref refid="classchime_1_1Parameter" kindref="compound">Parameter</ref></type>
        <definition>Parameter chime::Oscillator::frequency</definition>
        <argsstring></argsstring>
        <name>frequency</name>
        <qualifiedname>chime::Oscillator::frequency</qualifiedname>
        <briefdescription>
<para>The pitch, in hertz. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="29" column="15" bodyfile="chime/dsp/effects.hpp" bodystart="29" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="public-func">
      <memberdef kind="function" id="classchime_1_1Oscillator_1aafe3c95f7a62f8954b723fb011b81fe6" prot="public" static="no" const="no" explicit="yes" inline="no" virt="non-virtual">
        <type></type>
        <definition>chime::Oscillator::Oscillator</definition>
        <argsstring>(Waveform shape)</argsstring>
        <name>Oscillator</name>
        <qualifiedname>chime::Oscillator::Oscillator</qualifiedname>
        <param>
          <type><ref refid="group__dsp_1ga8df541e7d89996bf2b1df061384dea66" kindref="member">Waveform</ref></type>
          <declname>shape</declname>
        </param>
        <briefdescription>
<para>Starts at 440 Hz. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="26" column="14"/>
      </memberdef>
      <memberdef kind="function" id="classchime_1_1Oscillator_1aea8902e374f3df287cafea58c6bea255" prot="public" static="no" const="no" explicit="no" inline="no" virt="virtual">
        <type>std::size_t</type>
        <definition>std::size_t chime::Oscillator::process</definition>
        <argsstring>(Buffer &amp;block) override</argsstring>
        <name>process</name>
        <qualifiedname>chime::Oscillator::process</qualifiedname>
        <reimplements refid="classchime_1_1Node_1a5b0f65f01e35b2f5e7cada2524a4808a">process</reimplements>
        <param>
          <type><ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref> &amp;</type>
          <declname>block</declname>
        </param>
        <briefdescription>
<para>Overwrites the block with the tone. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="28" column="17"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>A steady tone. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <inheritancegraph>
      <node id="2">
        <label>chime::Node</label>
        <link refid="classchime_1_1Node"/>
      </node>
      <node id="1">
        <label>chime::Oscillator</label>
        <link refid="classchime_1_1Oscillator"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
      </node>
    </inheritancegraph>
    <collaborationgraph>
      <node id="3">
        <label>chime::Format</label>
        <link refid="structchime_1_1Format"/>
      </node>
      <node id="2">
        <label>chime::Node</label>
        <link refid="classchime_1_1Node"/>
        <childnode refid="3" relation="usage">
          <edgelabel>format</edgelabel>
        </childnode>
      </node>
      <node id="1">
        <label>chime::Oscillator</label>
        <link refid="classchime_1_1Oscillator"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
        <childnode refid="4" relation="usage">
          <edgelabel>frequency</edgelabel>
        </childnode>
      </node>
      <node id="4">
        <label>chime::Parameter</label>
        <link refid="classchime_1_1Parameter"/>
      </node>
    </collaborationgraph>
    <location file="chime/dsp/effects.hpp" line="23" column="1" bodyfile="chime/dsp/effects.hpp" bodystart="23" bodyend="30"/>
    <listofallmembers>
      <member refid="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" prot="protected" virt="non-virtual"><scope>chime::Oscillator</scope><name>format</name></member>
      <member refid="classchime_1_1Oscillator_1a156381fc2cb7d487c0637366316c3e99" prot="public" virt="non-virtual"><scope>chime::Oscillator</scope><name>frequency</name></member>
      <member refid="classchime_1_1Oscillator_1aafe3c95f7a62f8954b723fb011b81fe6" prot="public" virt="non-virtual"><scope>chime::Oscillator</scope><name>Oscillator</name></member>
      <member refid="classchime_1_1Node_1a79266c6e7b874ba06bce283ccd66dd6d" prot="public" virt="virtual"><scope>chime::Oscillator</scope><name>prepare</name></member>
      <member refid="classchime_1_1Oscillator_1aea8902e374f3df287cafea58c6bea255" prot="public" virt="virtual"><scope>chime::Oscillator</scope><name>process</name></member>
      <member refid="classchime_1_1Node_1a48adf66249ad0ce42126f5fa02e5e894" prot="public" virt="virtual"><scope>chime::Oscillator</scope><name>reset</name></member>
      <member refid="classchime_1_1Node_1aa61d1dd1c22554a86e255266052ab360" prot="public" virt="virtual"><scope>chime::Oscillator</scope><name>~Node</name></member>
    </listofallmembers>
  </compounddef>
</doxygen>
