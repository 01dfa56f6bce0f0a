<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="node_8hpp" kind="file" language="C++">
    <compoundname>node.hpp</compoundname>
    <includes refid="buffer_8hpp" local="yes">chime/core/buffer.hpp</includes>
    <includedby refid="effects_8hpp" local="yes">chime/dsp/effects.hpp</includedby>
    <includedby refid="player_8hpp" local="yes">chime/io/player.hpp</includedby>
    <incdepgraph>
      <node id="2">
        <label>chime/core/buffer.hpp</label>
        <link refid="buffer_8hpp"/>
        <childnode refid="3" relation="include">
        </childnode>
        <childnode refid="4" relation="include">
        </childnode>
      </node>
      <node id="1">
        <label>chime/core/node.hpp</label>
        <link refid="node_8hpp"/>
        <childnode refid="2" relation="include">
        </childnode>
      </node>
      <node id="3">
        <label>cstddef</label>
      </node>
      <node id="4">
        <label>vector</label>
      </node>
    </incdepgraph>
    <invincdepgraph>
      <node id="1">
        <label>chime/core/node.hpp</label>
        <link refid="node_8hpp"/>
        <childnode refid="2" relation="include">
        </childnode>
        <childnode refid="3" relation="include">
        </childnode>
      </node>
      <node id="2">
        <label>chime/dsp/effects.hpp</label>
        <link refid="effects_8hpp"/>
      </node>
      <node id="3">
        <label>chime/io/player.hpp</label>
        <link refid="player_8hpp"/>
      </node>
    </invincdepgraph>
    <innerclass refid="classchime_1_1Parameter" prot="public">chime::Parameter</innerclass>
    <innerclass refid="classchime_1_1Node" prot="public">chime::Node</innerclass>
    <innerclass refid="classchime_1_1Metered" prot="public">chime::Metered</innerclass>
    <innernamespace refid="namespacechime">chime</innernamespace>
    <briefdescription>
<para>The base of everything that makes or changes sound. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <programlisting>
<codeline lineno="1"><highlight class="normal"></highlight></codeline>
<codeline lineno="3"><highlight class="normal"></highlight><highlight class="preprocessor">#pragma<sp/>once</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="4"><highlight class="normal"></highlight><highlight class="preprocessor">#include<sp/>&quot;<ref refid="buffer_8hpp" kindref="compound">chime/core/buffer.hpp</ref>&quot;</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="5"><highlight class="normal"></highlight></codeline>
<codeline lineno="6"><highlight class="normal"></highlight><highlight class="keyword">namespace<sp/></highlight><highlight class="normal"><ref refid="namespacechime" kindref="compound">chime</ref><sp/>{</highlight></codeline>
<codeline lineno="7"><highlight class="normal"></highlight></codeline>
<codeline lineno="10"><highlight class="normal"></highlight></codeline>
<codeline lineno="14"><highlight class="normal"></highlight></codeline>
<codeline lineno="17" refid="classchime_1_1Parameter" refkind="compound"><highlight class="normal"></highlight><highlight class="keyword">class<sp/></highlight><highlight class="normal"><ref refid="classchime_1_1Parameter" kindref="compound">Parameter</ref><sp/>{</highlight></codeline>
<codeline lineno="18"><highlight class="normal"></highlight><highlight class="keyword">public</highlight><highlight class="normal">:</highlight></codeline>
<codeline lineno="22" refid="classchime_1_1Parameter_1a57737c4008a0a56f81e92410b28676c7" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keywordtype">void</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Parameter_1a57737c4008a0a56f81e92410b28676c7" kindref="member">glide</ref>(</highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/>target,<sp/></highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/>seconds<sp/>=<sp/>0.02);</highlight></codeline>
<codeline lineno="23"><highlight class="normal"></highlight></codeline>
<codeline lineno="25" refid="classchime_1_1Parameter_1aaaf0eff2814b73427582ce67a4208126" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Parameter_1aaaf0eff2814b73427582ce67a4208126" kindref="member">next</ref>()<sp/>noexcept;</highlight></codeline>
<codeline lineno="26"><highlight class="normal">};</highlight></codeline>
<codeline lineno="27"><highlight class="normal"></highlight></codeline>
<codeline lineno="50" refid="classchime_1_1Node" refkind="compound"><highlight class="normal">class<sp/><ref refid="classchime_1_1Node" kindref="compound">Node</ref><sp/>{</highlight></codeline>
<codeline lineno="51"><highlight class="normal"></highlight><highlight class="keyword">public</highlight><highlight class="normal">:</highlight></codeline>
<codeline lineno="52" refid="classchime_1_1Node_1aa61d1dd1c22554a86e255266052ab360" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keyword">virtual</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Node_1aa61d1dd1c22554a86e255266052ab360" kindref="member">~Node</ref>()<sp/>=<sp/></highlight><highlight class="keywordflow">default</highlight><highlight class="normal">;</highlight></codeline>
<codeline lineno="53"><highlight class="normal"></highlight></codeline>
<codeline lineno="57" refid="classchime_1_1Node_1a79266c6e7b874ba06bce283ccd66dd6d" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keyword">virtual</highlight><highlight class="normal"><sp/></highlight><highlight class="keywordtype">void</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Node_1a79266c6e7b874ba06bce283ccd66dd6d" kindref="member">prepare</ref>(</highlight><highlight class="keyword">const</highlight><highlight class="normal"><sp/><ref refid="structchime_1_1Format" kindref="compound">Format</ref><sp/>&amp;<ref refid="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" kindref="member">format</ref>);</highlight></codeline>
<codeline lineno="58"><highlight class="normal"></highlight></codeline>
<codeline lineno="63" refid="classchime_1_1Node_1a5b0f65f01e35b2f5e7cada2524a4808a" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keyword">virtual</highlight><highlight class="normal"><sp/>std::size_t<sp/><ref refid="classchime_1_1Node_1a5b0f65f01e35b2f5e7cada2524a4808a" kindref="member">process</ref>(<ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref><sp/>&amp;block)<sp/>=<sp/>0;</highlight></codeline>
<codeline lineno="64"><highlight class="normal"></highlight></codeline>
<codeline lineno="66" refid="classchime_1_1Node_1a48adf66249ad0ce42126f5fa02e5e894" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keyword">virtual</highlight><highlight class="normal"><sp/></highlight><highlight class="keywordtype">void</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Node_1a48adf66249ad0ce42126f5fa02e5e894" kindref="member">reset</ref>()<sp/>noexcept;</highlight></codeline>
<codeline lineno="67"><highlight class="normal"></highlight></codeline>
<codeline lineno="68"><highlight class="normal">protected:</highlight></codeline>
<codeline lineno="69" refid="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="structchime_1_1Format" kindref="compound">Format</ref><sp/><ref refid="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" kindref="member">format</ref>;<sp/></highlight></codeline>
<codeline lineno="70"><highlight class="normal">};</highlight></codeline>
<codeline lineno="71"><highlight class="normal"></highlight></codeline>
<codeline lineno="74" refid="classchime_1_1Metered" refkind="compound"><highlight class="normal">class<sp/><ref refid="classchime_1_1Metered" kindref="compound">Metered</ref><sp/>{</highlight></codeline>
<codeline lineno="75"><highlight class="normal"></highlight><highlight class="keyword">public</highlight><highlight class="normal">:</highlight></codeline>
<codeline lineno="77" refid="classchime_1_1Metered_1af063521d2223c4217ad1a67bfcf8ebdd" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Metered_1af063521d2223c4217ad1a67bfcf8ebdd" kindref="member">peak</ref>()<sp/>noexcept;</highlight></codeline>
<codeline lineno="78"><highlight class="normal">};</highlight></codeline>
<codeline lineno="79"><highlight class="normal"></highlight></codeline>
<codeline lineno="80"><highlight class="normal">}</highlight></codeline>
    </programlisting>
    <location file="chime/core/node.hpp"/>
  </compounddef>
</doxygen>
