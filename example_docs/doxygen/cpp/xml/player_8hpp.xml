<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="player_8hpp" kind="file" language="C++">
    <compoundname>player.hpp</compoundname>
    <includes local="no">functional</includes>
    <includes refid="node_8hpp" local="yes">chime/core/node.hpp</includes>
    <includes refid="level_8hpp" local="yes">chime/dsp/level.hpp</includes>
    <incdepgraph>
      <node id="4">
        <label>chime/core/buffer.hpp</label>
        <link refid="buffer_8hpp"/>
        <childnode refid="5" relation="include">
        </childnode>
        <childnode refid="6" relation="include">
        </childnode>
      </node>
      <node id="3">
        <label>chime/core/node.hpp</label>
        <link refid="node_8hpp"/>
        <childnode refid="4" relation="include">
        </childnode>
      </node>
      <node id="7">
        <label>chime/dsp/level.hpp</label>
        <link refid="level_8hpp"/>
        <childnode refid="8" relation="include">
        </childnode>
        <childnode refid="4" relation="include">
        </childnode>
      </node>
      <node id="1">
        <label>chime/io/player.hpp</label>
        <link refid="player_8hpp"/>
        <childnode refid="2" relation="include">
        </childnode>
        <childnode refid="3" relation="include">
        </childnode>
        <childnode refid="7" relation="include">
        </childnode>
      </node>
      <node id="8">
        <label>cmath</label>
      </node>
      <node id="5">
        <label>cstddef</label>
      </node>
      <node id="2">
        <label>functional</label>
      </node>
      <node id="6">
        <label>vector</label>
      </node>
    </incdepgraph>
    <innerclass refid="classchime_1_1Player" prot="public">chime::Player</innerclass>
    <innernamespace refid="namespacechime">chime</innernamespace>
    <briefdescription>
<para>Sending sound to a device. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <programlisting>
<codeline lineno="1"><highlight class="normal"></highlight></codeline>
<codeline lineno="3"><highlight class="normal"></highlight><highlight class="preprocessor">#pragma<sp/>once</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="4"><highlight class="normal"></highlight><highlight class="preprocessor">#include<sp/>&lt;functional&gt;</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="5"><highlight class="normal"></highlight><highlight class="preprocessor">#include<sp/>&quot;<ref refid="node_8hpp" kindref="compound">chime/core/node.hpp</ref>&quot;</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="6"><highlight class="normal"></highlight><highlight class="preprocessor">#include<sp/>&quot;<ref refid="level_8hpp" kindref="compound">chime/dsp/level.hpp</ref>&quot;</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="7"><highlight class="normal"></highlight></codeline>
<codeline lineno="8"><highlight class="normal"></highlight><highlight class="keyword">namespace<sp/></highlight><highlight class="normal"><ref refid="namespacechime" kindref="compound">chime</ref><sp/>{</highlight></codeline>
<codeline lineno="9"><highlight class="normal"></highlight></codeline>
<codeline lineno="13"><highlight class="normal"></highlight></codeline>
<codeline lineno="16" refid="classchime_1_1Player" refkind="compound"><highlight class="normal"></highlight><highlight class="keyword">class<sp/></highlight><highlight class="normal"><ref refid="classchime_1_1Player" kindref="compound">Player</ref><sp/>{</highlight></codeline>
<codeline lineno="17"><highlight class="normal"></highlight><highlight class="keyword">public</highlight><highlight class="normal">:</highlight></codeline>
<codeline lineno="19" refid="classchime_1_1Player_1a2474b89e01891a0f89f5b200a790162a" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keyword">using<sp/></highlight><highlight class="normal"><ref refid="classchime_1_1Player_1a2474b89e01891a0f89f5b200a790162a" kindref="member">UnderrunHandler</ref><sp/>=<sp/>std::function&lt;void(std::size_t<sp/>frames)&gt;;</highlight></codeline>
<codeline lineno="20"><highlight class="normal"></highlight></codeline>
<codeline lineno="24" refid="classchime_1_1Player_1a27b807a395933105a5a1b816a9070d6d" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keywordtype">void</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Player_1a27b807a395933105a5a1b816a9070d6d" kindref="member">start</ref>(<ref refid="classchime_1_1Node" kindref="compound">Node</ref><sp/>&amp;source,<sp/><ref refid="classchime_1_1Player_1a2474b89e01891a0f89f5b200a790162a" kindref="member">UnderrunHandler</ref><sp/>underrun<sp/>=<sp/>{});</highlight></codeline>
<codeline lineno="25"><highlight class="normal"></highlight></codeline>
<codeline lineno="28" refid="classchime_1_1Player_1aa586b2182046264eb4c04d1ec0b6f2fa" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keywordtype">void</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Player_1aa586b2182046264eb4c04d1ec0b6f2fa" kindref="member">play</ref>(<ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref><sp/>&amp;block)</highlight></codeline>
<codeline lineno="29"><highlight class="normal"><sp/><sp/><sp/><sp/>{</highlight></codeline>
<codeline lineno="30"><highlight class="normal"><sp/><sp/><sp/><sp/><sp/><sp/><sp/><sp/><ref refid="group__levels_1ga62ff055e91bc87f93fe57805d072df49" kindref="member">normalize</ref>(block);</highlight></codeline>
<codeline lineno="31"><highlight class="normal"><sp/><sp/><sp/><sp/>}</highlight></codeline>
<codeline lineno="32"><highlight class="normal"></highlight></codeline>
<codeline lineno="34" refid="classchime_1_1Player_1a1ecc0d4244d20b7872b24ec12f29a040" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keywordtype">void</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Player_1a1ecc0d4244d20b7872b24ec12f29a040" kindref="member">stop</ref>();</highlight></codeline>
<codeline lineno="35"><highlight class="normal">};</highlight></codeline>
<codeline lineno="36"><highlight class="normal"></highlight></codeline>
<codeline lineno="37"><highlight class="normal">}</highlight></codeline>
    </programlisting>
    <location file="chime/io/player.hpp"/>
  </compounddef>
</doxygen>
