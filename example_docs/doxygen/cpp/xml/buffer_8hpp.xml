<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="buffer_8hpp" kind="file" language="C++">
    <compoundname>buffer.hpp</compoundname>
    <includes local="no">cstddef</includes>
    <includes local="no">vector</includes>
    <includedby refid="node_8hpp" local="yes">chime/core/node.hpp</includedby>
    <includedby refid="level_8hpp" local="yes">chime/dsp/level.hpp</includedby>
    <incdepgraph>
      <node id="1">
        <label>chime/core/buffer.hpp</label>
        <link refid="buffer_8hpp"/>
        <childnode refid="2" relation="include">
        </childnode>
        <childnode refid="3" relation="include">
        </childnode>
      </node>
      <node id="2">
        <label>cstddef</label>
      </node>
      <node id="3">
        <label>vector</label>
      </node>
    </incdepgraph>
    <invincdepgraph>
      <node id="1">
        <label>chime/core/buffer.hpp</label>
        <link refid="buffer_8hpp"/>
        <childnode refid="2" relation="include">
        </childnode>
        <childnode refid="5" relation="include">
        </childnode>
      </node>
      <node id="2">
        <label>chime/core/node.hpp</label>
        <link refid="node_8hpp"/>
        <childnode refid="3" relation="include">
        </childnode>
        <childnode refid="4" relation="include">
        </childnode>
      </node>
      <node id="3">
        <label>chime/dsp/effects.hpp</label>
        <link refid="effects_8hpp"/>
      </node>
      <node id="5">
        <label>chime/dsp/level.hpp</label>
        <link refid="level_8hpp"/>
        <childnode refid="3" relation="include">
        </childnode>
        <childnode refid="4" relation="include">
        </childnode>
      </node>
      <node id="4">
        <label>chime/io/player.hpp</label>
        <link refid="player_8hpp"/>
      </node>
    </invincdepgraph>
    <innerclass refid="structchime_1_1Format" prot="public">chime::Format</innerclass>
    <innerclass refid="classchime_1_1Buffer" prot="public">chime::Buffer</innerclass>
    <innernamespace refid="namespacechime">chime</innernamespace>
    <briefdescription>
<para>Blocks of samples. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <programlisting>
<codeline lineno="1"><highlight class="normal"></highlight></codeline>
<codeline lineno="3"><highlight class="normal"></highlight><highlight class="preprocessor">#pragma<sp/>once</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="4"><highlight class="normal"></highlight><highlight class="preprocessor">#include<sp/>&lt;cstddef&gt;</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="5"><highlight class="normal"></highlight><highlight class="preprocessor">#include<sp/>&lt;vector&gt;</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="6"><highlight class="normal"></highlight></codeline>
<codeline lineno="8" refid="namespacechime" refkind="compound"><highlight class="normal"></highlight><highlight class="keyword">namespace<sp/></highlight><highlight class="normal"><ref refid="namespacechime" kindref="compound">chime</ref><sp/>{</highlight></codeline>
<codeline lineno="9"><highlight class="normal"></highlight></codeline>
<codeline lineno="11" refid="namespacechime_1a68f198fa3ff67a60127090440591d144" refkind="member"><highlight class="normal"></highlight><highlight class="keyword">using<sp/></highlight><highlight class="normal"><ref refid="namespacechime_1a68f198fa3ff67a60127090440591d144" kindref="member">Sample</ref><sp/>=<sp/>float;</highlight></codeline>
<codeline lineno="12"><highlight class="normal"></highlight></codeline>
<codeline lineno="15" refid="structchime_1_1Format" refkind="compound"><highlight class="normal"></highlight><highlight class="keyword">struct<sp/></highlight><highlight class="normal"><ref refid="structchime_1_1Format" kindref="compound">Format</ref><sp/>{</highlight></codeline>
<codeline lineno="16" refid="structchime_1_1Format_1a85e58c0b838e129fa598690494ae4d2d" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/><ref refid="structchime_1_1Format_1a85e58c0b838e129fa598690494ae4d2d" kindref="member">rate</ref><sp/>=<sp/>48000;<sp/></highlight></codeline>
<codeline lineno="17" refid="structchime_1_1Format_1a5d9af66447011fa2781240024103b7b2" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keywordtype">int</highlight><highlight class="normal"><sp/><ref refid="structchime_1_1Format_1a5d9af66447011fa2781240024103b7b2" kindref="member">channels</ref><sp/>=<sp/>2;<sp/><sp/><sp/><sp/></highlight></codeline>
<codeline lineno="18"><highlight class="normal">};</highlight></codeline>
<codeline lineno="19"><highlight class="normal"></highlight></codeline>
<codeline lineno="24" refid="classchime_1_1Buffer" refkind="compound"><highlight class="normal"></highlight><highlight class="keyword">class<sp/></highlight><highlight class="normal"><ref refid="classchime_1_1Buffer_1ab0ca0ac6a96cde4a4e0d04fa950f0ad3" kindref="member">Buffer</ref><sp/>{</highlight></codeline>
<codeline lineno="25"><highlight class="normal"></highlight><highlight class="keyword">public</highlight><highlight class="normal">:</highlight></codeline>
<codeline lineno="30" refid="classchime_1_1Buffer_1ab0ca0ac6a96cde4a4e0d04fa950f0ad3" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="classchime_1_1Buffer_1ab0ca0ac6a96cde4a4e0d04fa950f0ad3" kindref="member">Buffer</ref>(</highlight><highlight class="keyword">const</highlight><highlight class="normal"><sp/><ref refid="structchime_1_1Format" kindref="compound">Format</ref><sp/>&amp;<ref refid="classchime_1_1Buffer_1a45ae1f24b9c9147cae7b13773438b486" kindref="member">format</ref>,<sp/>std::size_t<sp/><ref refid="classchime_1_1Buffer_1a95066ff2e5b89bcda355a23ef2567369" kindref="member">frames</ref>);</highlight></codeline>
<codeline lineno="31"><highlight class="normal"></highlight></codeline>
<codeline lineno="33" refid="classchime_1_1Buffer_1a95066ff2e5b89bcda355a23ef2567369" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/>[[nodiscard]]<sp/>std::size_t<sp/><ref refid="classchime_1_1Buffer_1a95066ff2e5b89bcda355a23ef2567369" kindref="member">frames</ref>()<sp/>const<sp/>noexcept;</highlight></codeline>
<codeline lineno="34"><highlight class="normal"></highlight></codeline>
<codeline lineno="37" refid="classchime_1_1Buffer_1abfc9cea9beeaa0c30db5e44419aacef9" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="namespacechime_1a68f198fa3ff67a60127090440591d144" kindref="member">Sample</ref><sp/>&amp;operator()(std::</highlight><highlight class="keywordtype">size_t</highlight><highlight class="normal"><sp/>frame,<sp/></highlight><highlight class="keywordtype">int</highlight><highlight class="normal"><sp/>channel);</highlight></codeline>
<codeline lineno="38"><highlight class="normal"></highlight></codeline>
<codeline lineno="40" refid="classchime_1_1Buffer_1ad74457f96009aa6e0a88659c56e9fe80" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keywordtype">void</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Buffer_1ad74457f96009aa6e0a88659c56e9fe80" kindref="member">clear</ref>()<sp/>noexcept;</highlight></codeline>
<codeline lineno="41"><highlight class="normal"></highlight></codeline>
<codeline lineno="42" refid="classchime_1_1Buffer_1a45ae1f24b9c9147cae7b13773438b486" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="structchime_1_1Format" kindref="compound">Format</ref><sp/><ref refid="classchime_1_1Buffer_1a45ae1f24b9c9147cae7b13773438b486" kindref="member">format</ref>;<sp/></highlight></codeline>
<codeline lineno="43"><highlight class="normal"></highlight></codeline>
<codeline lineno="44"><highlight class="normal">private:</highlight></codeline>
<codeline lineno="45"><highlight class="normal"><sp/><sp/><sp/><sp/>std::vector&lt;<ref refid="namespacechime_1a68f198fa3ff67a60127090440591d144" kindref="member">Sample</ref>&gt;<sp/>samples_;</highlight></codeline>
<codeline lineno="46"><highlight class="normal">};</highlight></codeline>
<codeline lineno="47"><highlight class="normal"></highlight></codeline>
<codeline lineno="48"><highlight class="normal">}</highlight></codeline>
    </programlisting>
    <location file="chime/core/buffer.hpp"/>
  </compounddef>
</doxygen>
