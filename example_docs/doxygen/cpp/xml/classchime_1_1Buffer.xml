<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="classchime_1_1Buffer" kind="class" language="C++" prot="public">
    <compoundname>chime::Buffer</compoundname>
    <includes refid="buffer_8hpp" local="no">chime/core/buffer.hpp</includes>
    <sectiondef kind="public-attrib">
      <memberdef kind="variable" id="classchime_1_1Buffer_1a45ae1f24b9c9147cae7b13773438b486" prot="public" static="no" mutable="no">
        <type><ref refid="structchime_1_1Format" kindref="compound">Format</ref></type>
        <definition>Format chime::Buffer::format</definition>
        <argsstring></argsstring>
        <name>format</name>
        <qualifiedname>chime::Buffer::format</qualifiedname>
        <briefdescription>
<para>The layout of the samples. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/buffer.hpp" line="42" column="12" bodyfile="chime/core/buffer.hpp" bodystart="42" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="private-attrib">
      <memberdef kind="variable" id="classchime_1_1Buffer_1a7f644010e84ff1f7fb2de2aba93d32b6" prot="private" static="no" mutable="no">
        <type>std::vector&lt; <ref refid="namespacechime_1a68f198fa3ff67a60127090440591d144" kindref="member">Sample</ref> &gt;</type>
        <definition>std::vector&lt;Sample&gt; chime::Buffer::samples_</definition>
        <argsstring></argsstring>
        <name>samples_</name>
        <qualifiedname>chime::Buffer::samples_</qualifiedname>
        <briefdescription>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/buffer.hpp" line="45" column="17" bodyfile="chime/core/buffer.hpp" bodystart="45" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="public-func">
      <memberdef kind="function" id="classchime_1_1Buffer_1ab0ca0ac6a96cde4a4e0d04fa950f0ad3" prot="public" static="no" const="no" explicit="no" inline="no" virt="non-virtual">
        <type></type>
        <definition>chime::Buffer::Buffer</definition>
        <argsstring>(const Format &amp;format, std::size_t frames)</argsstring>
        <name>Buffer</name>
        <qualifiedname>chime::Buffer::Buffer</qualifiedname>
        <param>
          <type>const <ref refid="structchime_1_1Format" kindref="compound">Format</ref> &amp;</type>
          <declname>format</declname>
        </param>
        <param>
          <type>std::size_t</type>
          <declname>frames</declname>
        </param>
        <briefdescription>
<para>Allocates silence. </para>
        </briefdescription>
        <detaileddescription>
<para><parameterlist kind="param"><parameteritem>
<parameternamelist>
<parametername>format</parametername>
</parameternamelist>
<parameterdescription>
<para>The layout of the samples. </para>
</parameterdescription>
</parameteritem>
<parameteritem>
<parameternamelist>
<parametername>frames</parametername>
</parameternamelist>
<parameterdescription>
<para>How many frames to hold. </para>
</parameterdescription>
</parameteritem>
</parameterlist>
<parameterlist kind="exception"><parameteritem>
<parameternamelist>
<parametername>std::bad_alloc</parametername>
</parameternamelist>
<parameterdescription>
<para>If memory runs out. </para>
</parameterdescription>
</parameteritem>
</parameterlist>
</para>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/buffer.hpp" line="30" column="5"/>
        <references refid="classchime_1_1Buffer_1a45ae1f24b9c9147cae7b13773438b486" compoundref="buffer_8hpp" startline="42">format</references>
        <references refid="classchime_1_1Buffer_1a95066ff2e5b89bcda355a23ef2567369">frames</references>
      </memberdef>
      <memberdef kind="function" id="classchime_1_1Buffer_1a95066ff2e5b89bcda355a23ef2567369" prot="public" static="no" nodiscard="yes" const="yes" explicit="no" inline="no" noexcept="yes" virt="non-virtual">
        <type>std::size_t</type>
        <definition>std::size_t chime::Buffer::frames</definition>
        <argsstring>() const noexcept</argsstring>
        <name>frames</name>
        <qualifiedname>chime::Buffer::frames</qualifiedname>
        <briefdescription>
<para>The number of frames. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/buffer.hpp" line="33" column="18"/>
      </memberdef>
      <memberdef kind="function" id="classchime_1_1Buffer_1abfc9cea9beeaa0c30db5e44419aacef9" prot="public" static="no" const="no" explicit="no" inline="no" virt="non-virtual">
        <type><ref refid="namespacechime_1a68f198fa3ff67a60127090440591d144" kindref="member">Sample</ref> &amp;</type>
        <definition>Sample &amp; chime::Buffer::operator()</definition>
        <argsstring>(std::size_t frame, int channel)</argsstring>
        <name>operator()</name>
        <qualifiedname>chime::Buffer::operator()</qualifiedname>
        <param>
          <type>std::size_t</type>
          <declname>frame</declname>
        </param>
        <param>
          <type>int</type>
          <declname>channel</declname>
        </param>
        <briefdescription>
<para>Reaches one sample. </para>
        </briefdescription>
        <detaileddescription>
<para><simplesect kind="pre"><para><computeroutput>frame &lt; <ref refid="classchime_1_1Buffer_1a95066ff2e5b89bcda355a23ef2567369" kindref="member">frames()</ref></computeroutput> </para>
</simplesect>
</para>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/buffer.hpp" line="37" column="12"/>
      </memberdef>
      <memberdef kind="function" id="classchime_1_1Buffer_1ad74457f96009aa6e0a88659c56e9fe80" prot="public" static="no" const="no" explicit="no" inline="no" noexcept="yes" virt="non-virtual">
        <type>void</type>
        <definition>void chime::Buffer::clear</definition>
        <argsstring>() noexcept</argsstring>
        <name>clear</name>
        <qualifiedname>chime::Buffer::clear</qualifiedname>
        <briefdescription>
<para>Sets every sample to zero. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/buffer.hpp" line="40" column="10"/>
        <references refid="classchime_1_1Buffer_1ad74457f96009aa6e0a88659c56e9fe80">clear</references>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>A block of interleaved samples. </para>
    </briefdescription>
    <detaileddescription>
<para>A buffer owns its memory and never allocates after construction, so it is safe on the audio thread. </para>
    </detaileddescription>
    <collaborationgraph>
      <node id="1">
        <label>chime::Buffer</label>
        <link refid="classchime_1_1Buffer"/>
        <childnode refid="2" relation="usage">
          <edgelabel>format</edgelabel>
        </childnode>
      </node>
      <node id="2">
        <label>chime::Format</label>
        <link refid="structchime_1_1Format"/>
      </node>
    </collaborationgraph>
    <location file="chime/core/buffer.hpp" line="24" column="1" bodyfile="chime/core/buffer.hpp" bodystart="24" bodyend="46"/>
    <listofallmembers>
      <member refid="classchime_1_1Buffer_1ab0ca0ac6a96cde4a4e0d04fa950f0ad3" prot="public" virt="non-virtual"><scope>chime::Buffer</scope><name>Buffer</name></member>
      <member refid="classchime_1_1Buffer_1ad74457f96009aa6e0a88659c56e9fe80" prot="public" virt="non-virtual"><scope>chime::Buffer</scope><name>clear</name></member>
      <member refid="classchime_1_1Buffer_1a45ae1f24b9c9147cae7b13773438b486" prot="public" virt="non-virtual"><scope>chime::Buffer</scope><name>format</name></member>
      <member refid="classchime_1_1Buffer_1a95066ff2e5b89bcda355a23ef2567369" prot="public" virt="non-virtual"><scope>chime::Buffer</scope><name>frames</name></member>
      <member refid="classchime_1_1Buffer_1abfc9cea9beeaa0c30db5e44419aacef9" prot="public" virt="non-virtual"><scope>chime::Buffer</scope><name>operator()</name></member>
      <member refid="classchime_1_1Buffer_1a7f644010e84ff1f7fb2de2aba93d32b6" prot="private" virt="non-virtual"><scope>chime::Buffer</scope><name>samples_</name></member>
    </listofallmembers>
  </compounddef>
</doxygen>
