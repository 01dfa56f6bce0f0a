<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="namespacechime" kind="namespace" language="C++">
    <compoundname>chime</compoundname>
    <innerclass refid="classchime_1_1Buffer" prot="public">chime::Buffer</innerclass>
    <innerclass refid="classchime_1_1Delay" prot="public">chime::Delay</innerclass>
    <innerclass refid="classchime_1_1Echo" prot="public">chime::Echo</innerclass>
    <innerclass refid="classchime_1_1Effect" prot="public">chime::Effect</innerclass>
    <innerclass refid="classchime_1_1Filter" prot="public">chime::Filter</innerclass>
    <innerclass refid="structchime_1_1Format" prot="public">chime::Format</innerclass>
    <innerclass refid="classchime_1_1Metered" prot="public">chime::Metered</innerclass>
    <innerclass refid="classchime_1_1Node" prot="public">chime::Node</innerclass>
    <innerclass refid="classchime_1_1Oscillator" prot="public">chime::Oscillator</innerclass>
    <innerclass refid="classchime_1_1Parameter" prot="public">chime::Parameter</innerclass>
    <innerclass refid="classchime_1_1Player" prot="public">chime::Player</innerclass>
    <sectiondef kind="enum">
      <member refid="group__dsp_1ga8df541e7d89996bf2b1df061384dea66" kind="enum"><name>Waveform</name></member>
    </sectiondef>
    <sectiondef kind="typedef">
      <memberdef kind="typedef" id="namespacechime_1a68f198fa3ff67a60127090440591d144" prot="public" static="no">
        <type>float</type>
        <definition>using chime::Sample = float</definition>
        <argsstring></argsstring>
        <name>Sample</name>
        <qualifiedname>chime::Sample</qualifiedname>
        <briefdescription>
<para>One sample, between -1 and 1. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/buffer.hpp" line="11" column="1" bodyfile="chime/core/buffer.hpp" bodystart="11" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="func">
      <member refid="group__levels_1ga7d9cc18d52bef5227114e07a4a0196fd" kind="function"><name>to_decibels</name></member>
      <member refid="group__levels_1gaa272fd46d66a91f17ed38b75d5205365" kind="function"><name>to_gain</name></member>
      <member refid="group__levels_1ga35782d2eeca5d7748da7b1ec23218089" kind="function"><name>rms</name></member>
      <member refid="group__levels_1gac0ae59926148317a19f1b679a1c9cd6a" kind="function"><name>amplify</name></member>
      <member refid="group__levels_1gaa067b67a4b775e17675e3b35d141d673" kind="function"><name>loudness</name></member>
      <member refid="group__levels_1ga62ff055e91bc87f93fe57805d072df49" kind="function"><name>normalize</name></member>
    </sectiondef>
    <briefdescription>
<para>Real-time audio processing. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <location file="chime/core/buffer.hpp" line="8" column="1"/>
  </compounddef>
</doxygen>
