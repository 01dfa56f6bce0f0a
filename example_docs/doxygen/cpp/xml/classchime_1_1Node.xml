<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="classchime_1_1Node" kind="class" language="C++" prot="public" abstract="yes">
    <compoundname>chime::Node</compoundname>
    <derivedcompoundref refid="classchime_1_1Effect" prot="public" virt="non-virtual">chime::Effect</derivedcompoundref>
    <derivedcompoundref refid="classchime_1_1Oscillator" prot="public" virt="non-virtual">chime::Oscillator</derivedcompoundref>
    <includes refid="node_8hpp" local="no">chime/core/node.hpp</includes>
    <sectiondef kind="protected-attrib">
      <memberdef kind="variable" id="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" prot="protected" static="no" mutable="no">
        <type><ref refid="structchime_1_1Format" kindref="compound">Format</ref></type>
        <definition>Format chime::Node::format</definition>
        <argsstring></argsstring>
        <name>format</name>
        <qualifiedname>chime::Node::format</qualifiedname>
        <briefdescription>
<para>What <ref refid="classchime_1_1Node_1a79266c6e7b874ba06bce283ccd66dd6d" kindref="member">prepare()</ref> was given. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/node.hpp" line="69" column="12" bodyfile="chime/core/node.hpp" bodystart="69" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="public-func">
      <memberdef kind="function" id="classchime_1_1Node_1aa61d1dd1c22554a86e255266052ab360" prot="public" static="no" const="no" explicit="no" inline="no" virt="virtual">
        <type></type>
        <definition>virtual chime::Node::~Node</definition>
        <argsstring>()=default</argsstring>
        <name>~Node</name>
        <qualifiedname>chime::Node::~Node</qualifiedname>
        <briefdescription>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/node.hpp" line="52" column="13"/>
      </memberdef>
      <memberdef kind="function" id="classchime_1_1Node_1a79266c6e7b874ba06bce283ccd66dd6d" prot="public" static="no" const="no" explicit="no" inline="no" virt="virtual">
        <type>void</type>
        <definition>virtual void chime::Node::prepare</definition>
        <argsstring>(const Format &amp;format)</argsstring>
        <name>prepare</name>
        <qualifiedname>chime::Node::prepare</qualifiedname>
        <param>
          <type>const <ref refid="structchime_1_1Format" kindref="compound">Format</ref> &amp;</type>
          <declname>format</declname>
        </param>
        <briefdescription>
<para>Allocates all that <ref refid="classchime_1_1Node_1a5b0f65f01e35b2f5e7cada2524a4808a" kindref="member">process()</ref> will need. </para>
        </briefdescription>
        <detaileddescription>
<para><parameterlist kind="param"><parameteritem>
<parameternamelist>
<parametername>format</parametername>
</parameternamelist>
<parameterdescription>
<para>The layout of every block to come. </para>
</parameterdescription>
</parameteritem>
</parameterlist>
<simplesect kind="warning"><para>Never call this on the audio thread. </para>
</simplesect>
</para>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/node.hpp" line="57" column="18"/>
        <references refid="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" compoundref="node_8hpp" startline="69">format</references>
      </memberdef>
      <memberdef kind="function" id="classchime_1_1Node_1a5b0f65f01e35b2f5e7cada2524a4808a" prot="public" static="no" const="no" explicit="no" inline="no" virt="pure-virtual">
        <type>std::size_t</type>
        <definition>virtual std::size_t chime::Node::process</definition>
        <argsstring>(Buffer &amp;block)=0</argsstring>
        <name>process</name>
        <qualifiedname>chime::Node::process</qualifiedname>
        <reimplementedby refid="classchime_1_1Delay_1a976d816d398bd31b61b24be6bf332cfc">process</reimplementedby>
        <reimplementedby refid="classchime_1_1Delay_1a976d816d398bd31b61b24be6bf332cfc">process</reimplementedby>
        <reimplementedby refid="classchime_1_1Filter_1adb7633e613bfe5e500f19b89adb0878e">process</reimplementedby>
        <reimplementedby refid="classchime_1_1Oscillator_1aea8902e374f3df287cafea58c6bea255">process</reimplementedby>
        <param>
          <type><ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref> &amp;</type>
          <declname>block</declname>
        </param>
        <briefdescription>
<para>Works on one block, in place. </para>
        </briefdescription>
        <detaileddescription>
<para><parameterlist kind="param"><parameteritem>
<parameternamelist>
<parametername direction="inout">block</parametername>
</parameternamelist>
<parameterdescription>
<para>The samples to change. </para>
</parameterdescription>
</parameteritem>
</parameterlist>
<simplesect kind="return"><para>How many frames were written. </para>
</simplesect>
<simplesect kind="note"><para>It neither locks nor allocates. </para>
</simplesect>
</para>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/node.hpp" line="63" column="25"/>
      </memberdef>
      <memberdef kind="function" id="classchime_1_1Node_1a48adf66249ad0ce42126f5fa02e5e894" prot="public" static="no" const="no" explicit="no" inline="no" noexcept="yes" virt="virtual">
        <type>void</type>
        <definition>virtual void chime::Node::reset</definition>
        <argsstring>() noexcept</argsstring>
        <name>reset</name>
        <qualifiedname>chime::Node::reset</qualifiedname>
        <briefdescription>
<para>Forgets all past input. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/node.hpp" line="66" column="18"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>One step of a signal chain. </para>
    </briefdescription>
    <detaileddescription>
<para>Call <ref refid="classchime_1_1Node_1a79266c6e7b874ba06bce283ccd66dd6d" kindref="member">prepare()</ref> once, and then <ref refid="classchime_1_1Node_1a5b0f65f01e35b2f5e7cada2524a4808a" kindref="member">process()</ref> for each block:</para>
<para><programlisting><codeline><highlight class="normal">chime::Oscillator<sp/>tone(<ref refid="group__dsp_1gga8df541e7d89996bf2b1df061384dea66a6ca9e2d793f678aba7c1b19526592a46" kindref="member">chime::Waveform::Sine</ref>);</highlight></codeline>
<codeline><highlight class="normal">tone.prepare(<ref refid="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" kindref="member">format</ref>);</highlight></codeline>
<codeline><highlight class="normal">tone.process(buffer);</highlight></codeline>
</programlisting></para>
<para><dot caption="The life of a node">
digraph life {
  rankdir=LR; bgcolor=white;
  node [shape=ellipse, style=filled, fillcolor=&quot;#fff3c4&quot;, fontname=Helvetica, fontsize=10];
  edge [fontname=Helvetica, fontsize=9];
  new -&gt; ready [label=&quot;prepare&quot;];
  ready -&gt; running [label=&quot;process&quot;];
  running -&gt; ready [label=&quot;reset&quot;];
  running [URL=&quot;\ref chime::Node::process&quot;];
}
</dot>
 </para>
    </detaileddescription>
    <inheritancegraph>
      <node id="5">
        <label>chime::Delay&lt; Frames &gt;</label>
        <link refid="classchime_1_1Delay"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
      </node>
      <node id="3">
        <label>chime::Delay&lt; 48000 &gt;</label>
        <link refid="classchime_1_1Delay"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
      </node>
      <node id="4">
        <label>chime::Echo</label>
        <link refid="classchime_1_1Echo"/>
        <childnode refid="3" relation="public-inheritance">
        </childnode>
      </node>
      <node id="2">
        <label>chime::Effect</label>
        <link refid="classchime_1_1Effect"/>
        <childnode refid="1" relation="public-inheritance">
        </childnode>
      </node>
      <node id="6">
        <label>chime::Filter</label>
        <link refid="classchime_1_1Filter"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
      </node>
      <node id="1">
        <label>chime::Node</label>
        <link refid="classchime_1_1Node"/>
      </node>
      <node id="7">
        <label>chime::Oscillator</label>
        <link refid="classchime_1_1Oscillator"/>
        <childnode refid="1" relation="public-inheritance">
        </childnode>
      </node>
    </inheritancegraph>
    <collaborationgraph>
      <node id="2">
        <label>chime::Format</label>
        <link refid="structchime_1_1Format"/>
      </node>
      <node id="1">
        <label>chime::Node</label>
        <link refid="classchime_1_1Node"/>
        <childnode refid="2" relation="usage">
          <edgelabel>format</edgelabel>
        </childnode>
      </node>
    </collaborationgraph>
    <location file="chime/core/node.hpp" line="50" column="1" bodyfile="chime/core/node.hpp" bodystart="50" bodyend="70"/>
    <listofallmembers>
      <member refid="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" prot="protected" virt="non-virtual"><scope>chime::Node</scope><name>format</name></member>
      <member refid="classchime_1_1Node_1a79266c6e7b874ba06bce283ccd66dd6d" prot="public" virt="virtual"><scope>chime::Node</scope><name>prepare</name></member>
      <member refid="classchime_1_1Node_1a5b0f65f01e35b2f5e7cada2524a4808a" prot="public" virt="pure-virtual"><scope>chime::Node</scope><name>process</name></member>
      <member refid="classchime_1_1Node_1a48adf66249ad0ce42126f5fa02e5e894" prot="public" virt="virtual"><scope>chime::Node</scope><name>reset</name></member>
      <member refid="classchime_1_1Node_1aa61d1dd1c22554a86e255266052ab360" prot="public" virt="virtual"><scope>chime::Node</scope><name>~Node</name></member>
    </listofallmembers>
  </compounddef>
</doxygen>
