<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="level_8hpp" kind="file" language="C++">
    <compoundname>level.hpp</compoundname>
    <includes local="no">cmath</includes>
    <includes refid="buffer_8hpp" local="yes">chime/core/buffer.hpp</includes>
    <includedby refid="effects_8hpp" local="yes">chime/dsp/effects.hpp</includedby>
    <includedby refid="player_8hpp" local="yes">chime/io/player.hpp</includedby>
    <incdepgraph>
      <node id="3">
        <label>chime/core/buffer.hpp</label>
        <link refid="buffer_8hpp"/>
        <childnode refid="4" relation="include">
        </childnode>
        <childnode refid="5" relation="include">
        </childnode>
      </node>
      <node id="1">
        <label>chime/dsp/level.hpp</label>
        <link refid="level_8hpp"/>
        <childnode refid="2" relation="include">
        </childnode>
        <childnode refid="3" relation="include">
        </childnode>
      </node>
      <node id="2">
        <label>cmath</label>
      </node>
      <node id="4">
        <label>cstddef</label>
      </node>
      <node id="5">
        <label>vector</label>
      </node>
    </incdepgraph>
    <invincdepgraph>
      <node id="2">
        <label>chime/dsp/effects.hpp</label>
        <link refid="effects_8hpp"/>
      </node>
      <node id="1">
        <label>chime/dsp/level.hpp</label>
        <link refid="level_8hpp"/>
        <childnode refid="2" relation="include">
        </childnode>
        <childnode refid="3" relation="include">
        </childnode>
      </node>
      <node id="3">
        <label>chime/io/player.hpp</label>
        <link refid="player_8hpp"/>
      </node>
    </invincdepgraph>
    <innernamespace refid="namespacechime">chime</innernamespace>
    <sectiondef kind="define">
      <memberdef kind="define" id="level_8hpp_1a31f07eaa77bab00bbb7614619288bc74" prot="public" static="no">
        <name>CHIME_SILENCE_DB</name>
        <initializer>-120.0</initializer>
        <briefdescription>
<para>The quietest level that Chime reports, in decibels. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/level.hpp" line="8" column="9" bodyfile="chime/dsp/level.hpp" bodystart="8" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>Measuring and setting loudness. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <programlisting>
<codeline lineno="1"><highlight class="normal"></highlight></codeline>
<codeline lineno="3"><highlight class="normal"></highlight><highlight class="preprocessor">#pragma<sp/>once</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="4"><highlight class="normal"></highlight><highlight class="preprocessor">#include<sp/>&lt;cmath&gt;</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="5"><highlight class="normal"></highlight><highlight class="preprocessor">#include<sp/>&quot;<ref refid="buffer_8hpp" kindref="compound">chime/core/buffer.hpp</ref>&quot;</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="6"><highlight class="normal"></highlight></codeline>
<codeline lineno="8" refid="level_8hpp_1a31f07eaa77bab00bbb7614619288bc74" refkind="member"><highlight class="normal"></highlight><highlight class="preprocessor">#define<sp/>CHIME_SILENCE_DB<sp/>-120.0</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="9"><highlight class="normal"></highlight></codeline>
<codeline lineno="10"><highlight class="normal"></highlight><highlight class="keyword">namespace<sp/></highlight><highlight class="normal"><ref refid="namespacechime" kindref="compound">chime</ref><sp/>{</highlight></codeline>
<codeline lineno="11"><highlight class="normal"></highlight></codeline>
<codeline lineno="16"><highlight class="normal"></highlight></codeline>
<codeline lineno="18" refid="group__levels_1ga7d9cc18d52bef5227114e07a4a0196fd" refkind="member"><highlight class="normal"></highlight><highlight class="keyword">inline</highlight><highlight class="normal"><sp/></highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/><ref refid="group__levels_1ga7d9cc18d52bef5227114e07a4a0196fd" kindref="member">to_decibels</ref>(</highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/>gain)</highlight></codeline>
<codeline lineno="19"><highlight class="normal">{</highlight></codeline>
<codeline lineno="20"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keywordflow">return</highlight><highlight class="normal"><sp/>gain<sp/>&gt;<sp/>0<sp/>?<sp/>20<sp/>*<sp/>std::log10(gain)<sp/>:<sp/><ref refid="level_8hpp_1a31f07eaa77bab00bbb7614619288bc74" kindref="member">CHIME_SILENCE_DB</ref>;</highlight></codeline>
<codeline lineno="21"><highlight class="normal">}</highlight></codeline>
<codeline lineno="22"><highlight class="normal"></highlight></codeline>
<codeline lineno="24" refid="group__levels_1gaa272fd46d66a91f17ed38b75d5205365" refkind="member"><highlight class="normal"></highlight><highlight class="keyword">inline</highlight><highlight class="normal"><sp/></highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/><ref refid="group__levels_1gaa272fd46d66a91f17ed38b75d5205365" kindref="member">to_gain</ref>(</highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/>decibels)</highlight></codeline>
<codeline lineno="25"><highlight class="normal">{</highlight></codeline>
<codeline lineno="26"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keywordflow">return</highlight><highlight class="normal"><sp/>std::pow(10,<sp/>decibels<sp/>/<sp/>20);</highlight></codeline>
<codeline lineno="27"><highlight class="normal">}</highlight></codeline>
<codeline lineno="28"><highlight class="normal"></highlight></codeline>
<codeline lineno="30" refid="group__levels_1ga35782d2eeca5d7748da7b1ec23218089" refkind="member"><highlight class="normal"></highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/><ref refid="group__levels_1ga35782d2eeca5d7748da7b1ec23218089" kindref="member">rms</ref>(</highlight><highlight class="keyword">const</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref><sp/>&amp;block);</highlight></codeline>
<codeline lineno="31"><highlight class="normal"></highlight></codeline>
<codeline lineno="33" refid="group__levels_1gac0ae59926148317a19f1b679a1c9cd6a" refkind="member"><highlight class="normal"></highlight><highlight class="keywordtype">void</highlight><highlight class="normal"><sp/><ref refid="group__levels_1gac0ae59926148317a19f1b679a1c9cd6a" kindref="member">amplify</ref>(<ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref><sp/>&amp;block,<sp/></highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/>gain);</highlight></codeline>
<codeline lineno="34"><highlight class="normal"></highlight></codeline>
<codeline lineno="36" refid="group__levels_1gaa067b67a4b775e17675e3b35d141d673" refkind="member"><highlight class="normal"></highlight><highlight class="keyword">inline</highlight><highlight class="normal"><sp/></highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/><ref refid="group__levels_1gaa067b67a4b775e17675e3b35d141d673" kindref="member">loudness</ref>(</highlight><highlight class="keyword">const</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref><sp/>&amp;block)</highlight></codeline>
<codeline lineno="37"><highlight class="normal">{</highlight></codeline>
<codeline lineno="38"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keywordflow">return</highlight><highlight class="normal"><sp/><ref refid="group__levels_1ga7d9cc18d52bef5227114e07a4a0196fd" kindref="member">to_decibels</ref>(<ref refid="group__levels_1ga35782d2eeca5d7748da7b1ec23218089" kindref="member">rms</ref>(block));</highlight></codeline>
<codeline lineno="39"><highlight class="normal">}</highlight></codeline>
<codeline lineno="40"><highlight class="normal"></highlight></codeline>
<codeline lineno="50" refid="group__levels_1ga62ff055e91bc87f93fe57805d072df49" refkind="member"><highlight class="normal"></highlight><highlight class="keyword">inline</highlight><highlight class="normal"><sp/></highlight><highlight class="keywordtype">void</highlight><highlight class="normal"><sp/><ref refid="group__levels_1ga62ff055e91bc87f93fe57805d072df49" kindref="member">normalize</ref>(<ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref><sp/>&amp;block,<sp/></highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/>target<sp/>=<sp/>-18)</highlight></codeline>
<codeline lineno="51"><highlight class="normal">{</highlight></codeline>
<codeline lineno="52"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="group__levels_1gac0ae59926148317a19f1b679a1c9cd6a" kindref="member">amplify</ref>(block,<sp/><ref refid="group__levels_1gaa272fd46d66a91f17ed38b75d5205365" kindref="member">to_gain</ref>(target<sp/>-<sp/><ref refid="group__levels_1gaa067b67a4b775e17675e3b35d141d673" kindref="member">loudness</ref>(block)));</highlight></codeline>
<codeline lineno="53"><highlight class="normal">}</highlight></codeline>
<codeline lineno="54"><highlight class="normal"></highlight></codeline>
<codeline lineno="56"><highlight class="normal"></highlight></codeline>
<codeline lineno="57"><highlight class="normal">}</highlight></codeline>
    </programlisting>
    <location file="chime/dsp/level.hpp"/>
  </compounddef>
</doxygen>
