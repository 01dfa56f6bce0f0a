<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="classchime_1_1Parameter" kind="class" language="C++" prot="public">
    <compoundname>chime::Parameter</compoundname>
    <includes refid="node_8hpp" local="no">chime/core/node.hpp</includes>
    <sectiondef kind="public-func">
      <memberdef kind="function" id="classchime_1_1Parameter_1a57737c4008a0a56f81e92410b28676c7" prot="public" static="no" const="no" explicit="no" inline="no" virt="non-virtual">
        <type>void</type>
        <definition>void chime::Parameter::glide</definition>
        <argsstring>(double target, double seconds=0.02)</argsstring>
        <name>glide</name>
        <qualifiedname>chime::Parameter::glide</qualifiedname>
        <param>
          <type>double</type>
          <declname>target</declname>
        </param>
        <param>
          <type>double</type>
          <declname>seconds</declname>
          <defval>0.02</defval>
        </param>
        <briefdescription>
<para>Starts to glide. </para>
        </briefdescription>
        <detaileddescription>
<para><parameterlist kind="param"><parameteritem>
<parameternamelist>
<parametername>target</parametername>
</parameternamelist>
<parameterdescription>
<para>The value to reach. </para>
</parameterdescription>
</parameteritem>
<parameteritem>
<parameternamelist>
<parametername>seconds</parametername>
</parameternamelist>
<parameterdescription>
<para>How long to take. Zero jumps at once. </para>
</parameterdescription>
</parameteritem>
</parameterlist>
</para>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/node.hpp" line="22" column="10"/>
      </memberdef>
      <memberdef kind="function" id="classchime_1_1Parameter_1aaaf0eff2814b73427582ce67a4208126" prot="public" static="no" const="no" explicit="no" inline="no" noexcept="yes" virt="non-virtual">
        <type>double</type>
        <definition>double chime::Parameter::next</definition>
        <argsstring>() noexcept</argsstring>
        <name>next</name>
        <qualifiedname>chime::Parameter::next</qualifiedname>
        <briefdescription>
<para>The value for the next frame. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/node.hpp" line="25" column="12"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>A value that glides to its target, so that changing it does not click. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <location file="chime/core/node.hpp" line="17" column="1" bodyfile="chime/core/node.hpp" bodystart="17" bodyend="26"/>
    <listofallmembers>
      <member refid="classchime_1_1Parameter_1a57737c4008a0a56f81e92410b28676c7" prot="public" virt="non-virtual"><scope>chime::Parameter</scope><name>glide</name></member>
      <member refid="classchime_1_1Parameter_1aaaf0eff2814b73427582ce67a4208126" prot="public" virt="non-virtual"><scope>chime::Parameter</scope><name>next</name></member>
    </listofallmembers>
  </compounddef>
</doxygen>
