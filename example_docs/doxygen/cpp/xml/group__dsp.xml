<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="group__dsp" kind="group">
    <compoundname>dsp</compoundname>
    <title>Signal processing</title>
    <innerclass refid="classchime_1_1Oscillator" prot="public">chime::Oscillator</innerclass>
    <innerclass refid="classchime_1_1Effect" prot="public">chime::Effect</innerclass>
    <innerclass refid="classchime_1_1Filter" prot="public">chime::Filter</innerclass>
    <innerclass refid="classchime_1_1Delay" prot="public">chime::Delay</innerclass>
    <innerclass refid="classchime_1_1Echo" prot="public">chime::Echo</innerclass>
    <innergroup refid="group__levels">Levels</innergroup>
    <sectiondef kind="enum">
      <memberdef kind="enum" id="group__dsp_1ga8df541e7d89996bf2b1df061384dea66" prot="public" static="no" strong="yes">
        <type>unsigned char</type>
        <name>Waveform</name>
        <qualifiedname>chime::Waveform</qualifiedname>
        <enumvalue id="group__dsp_1gga8df541e7d89996bf2b1df061384dea66a6ca9e2d793f678aba7c1b19526592a46" prot="public">
          <name>Sine</name>
          <briefdescription>
<para>A pure tone. </para>
          </briefdescription>
          <detaileddescription>
          </detaileddescription>
        </enumvalue>
        <enumvalue id="group__dsp_1gga8df541e7d89996bf2b1df061384dea66aceb46ca115d05c51aa5a16a8867c3304" prot="public">
          <name>Square</name>
          <briefdescription>
<para>Odd harmonics only. </para>
          </briefdescription>
          <detaileddescription>
          </detaileddescription>
        </enumvalue>
        <enumvalue id="group__dsp_1gga8df541e7d89996bf2b1df061384dea66ac551a26a97a7440529e861dff6933722" prot="public">
          <name>Saw</name>
          <briefdescription>
<para>Every harmonic. </para>
          </briefdescription>
          <detaileddescription>
          </detaileddescription>
        </enumvalue>
        <briefdescription>
<para>The shapes that an <ref refid="classchime_1_1Oscillator" kindref="compound">Oscillator</ref> can make. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="15" column="1" bodyfile="chime/dsp/effects.hpp" bodystart="15" bodyend="19"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>Oscillators, filters and delays. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
  </compounddef>
</doxygen>
