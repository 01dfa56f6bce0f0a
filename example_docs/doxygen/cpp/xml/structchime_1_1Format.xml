<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="structchime_1_1Format" kind="struct" language="C++" prot="public">
    <compoundname>chime::Format</compoundname>
    <includes refid="buffer_8hpp" local="no">chime/core/buffer.hpp</includes>
    <sectiondef kind="public-attrib">
      <memberdef kind="variable" id="structchime_1_1Format_1a85e58c0b838e129fa598690494ae4d2d" prot="public" static="no" mutable="no">
        <type>double</type>
        <definition>double chime::Format::rate</definition>
        <argsstring></argsstring>
        <name>rate</name>
        <qualifiedname>chime::Format::rate</qualifiedname>
        <initializer>= 48000</initializer>
        <briefdescription>
<para>Frames per second. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/buffer.hpp" line="16" column="12" bodyfile="chime/core/buffer.hpp" bodystart="16" bodyend="-1"/>
      </memberdef>
      <memberdef kind="variable" id="structchime_1_1Format_1a5d9af66447011fa2781240024103b7b2" prot="public" static="no" mutable="no">
        <type>int</type>
        <definition>int chime::Format::channels</definition>
        <argsstring></argsstring>
        <name>channels</name>
        <qualifiedname>chime::Format::channels</qualifiedname>
        <initializer>= 2</initializer>
        <briefdescription>
<para>Samples in each frame. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/buffer.hpp" line="17" column="9" bodyfile="chime/core/buffer.hpp" bodystart="17" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>How a stream is laid out. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <location file="chime/core/buffer.hpp" line="15" column="1" bodyfile="chime/core/buffer.hpp" bodystart="15" bodyend="18"/>
    <listofallmembers>
      <member refid="structchime_1_1Format_1a5d9af66447011fa2781240024103b7b2" prot="public" virt="non-virtual"><scope>chime::Format</scope><name>channels</name></member>
      <member refid="structchime_1_1Format_1a85e58c0b838e129fa598690494ae4d2d" prot="public" virt="non-virtual"><scope>chime::Format</scope><name>rate</name></member>
    </listofallmembers>
  </compounddef>
</doxygen>
