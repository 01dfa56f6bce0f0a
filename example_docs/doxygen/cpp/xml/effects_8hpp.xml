<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="effects_8hpp" kind="file" language="C++">
    <compoundname>effects.hpp</compoundname>
    <includes refid="node_8hpp" local="yes">chime/core/node.hpp</includes>
    <includes refid="level_8hpp" local="yes">chime/dsp/level.hpp</includes>
    <incdepgraph>
      <node id="3">
        <label>chime/core/buffer.hpp</label>
        <link refid="buffer_8hpp"/>
        <childnode refid="4" relation="include">
        </childnode>
        <childnode refid="5" relation="include">
        </childnode>
      </node>
      <node id="2">
        <label>chime/core/node.hpp</label>
        <link refid="node_8hpp"/>
        <childnode refid="3" relation="include">
        </childnode>
      </node>
      <node id="1">
        <label>chime/dsp/effects.hpp</label>
        <link refid="effects_8hpp"/>
        <childnode refid="2" relation="include">
        </childnode>
        <childnode refid="6" relation="include">
        </childnode>
      </node>
      <node id="6">
        <label>chime/dsp/level.hpp</label>
        <link refid="level_8hpp"/>
        <childnode refid="7" relation="include">
        </childnode>
        <childnode refid="3" relation="include">
        </childnode>
      </node>
      <node id="7">
        <label>cmath</label>
      </node>
      <node id="4">
        <label>cstddef</label>
      </node>
      <node id="5">
        <label>vector</label>
      </node>
    </incdepgraph>
    <innerclass refid="classchime_1_1Oscillator" prot="public">chime::Oscillator</innerclass>
    <innerclass refid="classchime_1_1Effect" prot="public">chime::Effect</innerclass>
    <innerclass refid="classchime_1_1Filter" prot="public">chime::Filter</innerclass>
    <innerclass refid="classchime_1_1Delay" prot="public">chime::Delay</innerclass>
    <innerclass refid="classchime_1_1Echo" prot="public">chime::Echo</innerclass>
    <innernamespace refid="namespacechime">chime</innernamespace>
    <briefdescription>
<para>Nodes that change sound. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <programlisting>
<codeline lineno="1"><highlight class="normal"></highlight></codeline>
<codeline lineno="3"><highlight class="normal"></highlight><highlight class="preprocessor">#pragma<sp/>once</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="4"><highlight class="normal"></highlight><highlight class="preprocessor">#include<sp/>&quot;<ref refid="node_8hpp" kindref="compound">chime/core/node.hpp</ref>&quot;</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="5"><highlight class="normal"></highlight><highlight class="preprocessor">#include<sp/>&quot;<ref refid="level_8hpp" kindref="compound">chime/dsp/level.hpp</ref>&quot;</highlight><highlight class="normal"></highlight></codeline>
<codeline lineno="6"><highlight class="normal"></highlight></codeline>
<codeline lineno="7"><highlight class="normal"></highlight><highlight class="keyword">namespace<sp/></highlight><highlight class="normal"><ref refid="namespacechime" kindref="compound">chime</ref><sp/>{</highlight></codeline>
<codeline lineno="8"><highlight class="normal"></highlight></codeline>
<codeline lineno="12"><highlight class="normal"></highlight></codeline>
<codeline lineno="15" refid="group__dsp_1ga8df541e7d89996bf2b1df061384dea66" refkind="member"><highlight class="normal"></highlight><highlight class="keyword">enum<sp/>class</highlight><highlight class="normal"><sp/><ref refid="group__dsp_1ga8df541e7d89996bf2b1df061384dea66" kindref="member">Waveform</ref><sp/>:<sp/></highlight><highlight class="keywordtype">unsigned</highlight><highlight class="normal"><sp/></highlight><highlight class="keywordtype">char</highlight><highlight class="normal"><sp/>{</highlight></codeline>
<codeline lineno="16" refid="group__dsp_1gga8df541e7d89996bf2b1df061384dea66a6ca9e2d793f678aba7c1b19526592a46" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="group__dsp_1gga8df541e7d89996bf2b1df061384dea66a6ca9e2d793f678aba7c1b19526592a46" kindref="member">Sine</ref>,<sp/><sp/><sp/></highlight></codeline>
<codeline lineno="17" refid="group__dsp_1gga8df541e7d89996bf2b1df061384dea66aceb46ca115d05c51aa5a16a8867c3304" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="group__dsp_1gga8df541e7d89996bf2b1df061384dea66aceb46ca115d05c51aa5a16a8867c3304" kindref="member">Square</ref>,<sp/></highlight></codeline>
<codeline lineno="18" refid="group__dsp_1gga8df541e7d89996bf2b1df061384dea66ac551a26a97a7440529e861dff6933722" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="group__dsp_1gga8df541e7d89996bf2b1df061384dea66ac551a26a97a7440529e861dff6933722" kindref="member">Saw</ref><sp/><sp/><sp/><sp/><sp/></highlight></codeline>
<codeline lineno="19"><highlight class="normal">};</highlight></codeline>
<codeline lineno="20"><highlight class="normal"></highlight></codeline>
<codeline lineno="23" refid="classchime_1_1Oscillator" refkind="compound"><highlight class="normal"></highlight><highlight class="keyword">class<sp/></highlight><highlight class="normal"><ref refid="classchime_1_1Oscillator_1aafe3c95f7a62f8954b723fb011b81fe6" kindref="member">Oscillator</ref><sp/>final<sp/>:<sp/></highlight><highlight class="keyword">public</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Node" kindref="compound">Node</ref><sp/>{</highlight></codeline>
<codeline lineno="24"><highlight class="normal"></highlight><highlight class="keyword">public</highlight><highlight class="normal">:</highlight></codeline>
<codeline lineno="26" refid="classchime_1_1Oscillator_1aafe3c95f7a62f8954b723fb011b81fe6" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keyword">explicit</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Oscillator_1aafe3c95f7a62f8954b723fb011b81fe6" kindref="member">Oscillator</ref>(<ref refid="group__dsp_1ga8df541e7d89996bf2b1df061384dea66" kindref="member">Waveform</ref><sp/>shape);</highlight></codeline>
<codeline lineno="28" refid="classchime_1_1Oscillator_1aea8902e374f3df287cafea58c6bea255" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/>std::size_t<sp/><ref refid="classchime_1_1Oscillator_1aea8902e374f3df287cafea58c6bea255" kindref="member">process</ref>(<ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref><sp/>&amp;block)<sp/></highlight><highlight class="keyword">override</highlight><highlight class="normal">;</highlight></codeline>
<codeline lineno="29" refid="classchime_1_1Oscillator_1a156381fc2cb7d487c0637366316c3e99" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="classchime_1_1Parameter" kindref="compound">Parameter</ref><sp/><ref refid="classchime_1_1Oscillator_1a156381fc2cb7d487c0637366316c3e99" kindref="member">frequency</ref>;<sp/></highlight></codeline>
<codeline lineno="30"><highlight class="normal">};</highlight></codeline>
<codeline lineno="31"><highlight class="normal"></highlight></codeline>
<codeline lineno="34" refid="classchime_1_1Effect" refkind="compound"><highlight class="normal"></highlight><highlight class="keyword">class<sp/></highlight><highlight class="normal"><ref refid="classchime_1_1Effect" kindref="compound">Effect</ref><sp/>:<sp/></highlight><highlight class="keyword">public</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Node" kindref="compound">Node</ref>,<sp/></highlight><highlight class="keyword">protected</highlight><highlight class="normal"><sp/></highlight><highlight class="keyword">virtual</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Metered" kindref="compound">Metered</ref><sp/>{</highlight></codeline>
<codeline lineno="35"><highlight class="normal"></highlight><highlight class="keyword">public</highlight><highlight class="normal">:</highlight></codeline>
<codeline lineno="36" refid="classchime_1_1Effect_1ae41126bc426b0000b4be6c418ce888c5" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="classchime_1_1Parameter" kindref="compound">Parameter</ref><sp/><ref refid="classchime_1_1Effect_1ae41126bc426b0000b4be6c418ce888c5" kindref="member">mix</ref>;<sp/></highlight></codeline>
<codeline lineno="37"><highlight class="normal">};</highlight></codeline>
<codeline lineno="38"><highlight class="normal"></highlight></codeline>
<codeline lineno="49" refid="classchime_1_1Filter" refkind="compound"><highlight class="normal"></highlight><highlight class="keyword">class<sp/></highlight><highlight class="normal"><ref refid="classchime_1_1Filter_1a84b690758fa7acbf05d8e60a711c0fff" kindref="member">Filter</ref><sp/>:<sp/></highlight><highlight class="keyword">public</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Effect" kindref="compound">Effect</ref><sp/>{</highlight></codeline>
<codeline lineno="50"><highlight class="normal"></highlight><highlight class="keyword">public</highlight><highlight class="normal">:</highlight></codeline>
<codeline lineno="52" refid="classchime_1_1Filter_1a6fcc0c823bdebf253efe3c849d72fd52a655d20c1ca69519ca647684edbb2db35" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/></highlight><highlight class="keyword">enum<sp/>class</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Filter_1a6fcc0c823bdebf253efe3c849d72fd52" kindref="member">Response</ref><sp/>{<sp/>Low,<sp/>High<sp/>};</highlight></codeline>
<codeline lineno="53"><highlight class="normal"></highlight></codeline>
<codeline lineno="57" refid="classchime_1_1Filter_1a84b690758fa7acbf05d8e60a711c0fff" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="classchime_1_1Filter_1a84b690758fa7acbf05d8e60a711c0fff" kindref="member">Filter</ref>(<ref refid="classchime_1_1Filter_1a6fcc0c823bdebf253efe3c849d72fd52" kindref="member">Response</ref><sp/>response,<sp/></highlight><highlight class="keywordtype">double</highlight><highlight class="normal"><sp/>hertz);</highlight></codeline>
<codeline lineno="59" refid="classchime_1_1Filter_1adb7633e613bfe5e500f19b89adb0878e" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/>std::size_t<sp/><ref refid="classchime_1_1Filter_1adb7633e613bfe5e500f19b89adb0878e" kindref="member">process</ref>(<ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref><sp/>&amp;block)<sp/></highlight><highlight class="keyword">override</highlight><highlight class="normal">;</highlight></codeline>
<codeline lineno="60"><highlight class="normal"></highlight></codeline>
<codeline lineno="61" refid="classchime_1_1Filter_1ae29a27d5b86c7f0eddb7b8bb78967124" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="classchime_1_1Parameter" kindref="compound">Parameter</ref><sp/><ref refid="classchime_1_1Filter_1ae29a27d5b86c7f0eddb7b8bb78967124" kindref="member">cutoff</ref>;<sp/><sp/><sp/><sp/></highlight></codeline>
<codeline lineno="62" refid="classchime_1_1Filter_1a04353924c0d983fb8577c755d76ebb65" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="classchime_1_1Parameter" kindref="compound">Parameter</ref><sp/><ref refid="classchime_1_1Filter_1a04353924c0d983fb8577c755d76ebb65" kindref="member">resonance</ref>;<sp/></highlight></codeline>
<codeline lineno="63"><highlight class="normal">};</highlight></codeline>
<codeline lineno="64"><highlight class="normal"></highlight></codeline>
<codeline lineno="68" refid="classchime_1_1Delay" refkind="compound"><highlight class="normal"></highlight><highlight class="keyword">template</highlight><highlight class="normal"><sp/>&lt;std::</highlight><highlight class="keywordtype">size_t</highlight><highlight class="normal"><sp/>Frames&gt;<sp/></highlight><highlight class="keyword">class<sp/></highlight><highlight class="normal"><ref refid="classchime_1_1Delay" kindref="compound">Delay</ref><sp/>:<sp/></highlight><highlight class="keyword">public</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Effect" kindref="compound">Effect</ref><sp/>{</highlight></codeline>
<codeline lineno="69"><highlight class="normal"></highlight><highlight class="keyword">public</highlight><highlight class="normal">:</highlight></codeline>
<codeline lineno="71" refid="classchime_1_1Delay_1a976d816d398bd31b61b24be6bf332cfc" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/>std::size_t<sp/><ref refid="classchime_1_1Delay_1a976d816d398bd31b61b24be6bf332cfc" kindref="member">process</ref>(<ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref><sp/>&amp;block)<sp/></highlight><highlight class="keyword">override</highlight><highlight class="normal">;</highlight></codeline>
<codeline lineno="72" refid="classchime_1_1Delay_1adc708b5742ea987e126b1d6c3ae20ded" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="classchime_1_1Parameter" kindref="compound">Parameter</ref><sp/><ref refid="classchime_1_1Delay_1adc708b5742ea987e126b1d6c3ae20ded" kindref="member">feedback</ref>;<sp/></highlight></codeline>
<codeline lineno="73"><highlight class="normal"></highlight></codeline>
<codeline lineno="74"><highlight class="normal"></highlight><highlight class="keyword">protected</highlight><highlight class="normal">:</highlight></codeline>
<codeline lineno="75" refid="classchime_1_1Delay_1a3726f52936f897af4f1ac895399fc524" refkind="member"><highlight class="normal"><sp/><sp/><sp/><sp/><ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref><sp/><ref refid="classchime_1_1Delay_1a3726f52936f897af4f1ac895399fc524" kindref="member">history</ref>;<sp/></highlight></codeline>
<codeline lineno="76"><highlight class="normal">};</highlight></codeline>
<codeline lineno="77"><highlight class="normal"></highlight></codeline>
<codeline lineno="80" refid="classchime_1_1Echo" refkind="compound"><highlight class="normal"></highlight><highlight class="keyword">class<sp/></highlight><highlight class="normal"><ref refid="classchime_1_1Echo" kindref="compound">Echo</ref><sp/>final<sp/>:<sp/></highlight><highlight class="keyword">public</highlight><highlight class="normal"><sp/><ref refid="classchime_1_1Delay" kindref="compound">Delay</ref>&lt;48000&gt;<sp/>{};</highlight></codeline>
<codeline lineno="81"><highlight class="normal"></highlight></codeline>
<codeline lineno="82"><highlight class="normal">}</highlight></codeline>
    </programlisting>
    <location file="chime/dsp/effects.hpp"/>
  </compounddef>
</doxygen>
