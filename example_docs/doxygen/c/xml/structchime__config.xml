<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="structchime__config" kind="struct" language="C++" prot="public">
    <compoundname>chime_config</compoundname>
    <includes refid="chime_8h" local="no">chime.h</includes>
    <sectiondef kind="public-attrib">
      <memberdef kind="variable" id="structchime__config_1a196d0747ac43726f75223dc45d123ab3" prot="public" static="no" mutable="no">
        <type>double</type>
        <definition>double chime_config::rate</definition>
        <argsstring></argsstring>
        <name>rate</name>
        <qualifiedname>chime_config::rate</qualifiedname>
        <briefdescription>
<para>Frames per second. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime.h" line="20" column="12" bodyfile="chime.h" bodystart="20" bodyend="-1"/>
      </memberdef>
      <memberdef kind="variable" id="structchime__config_1adb12edfef8c6df4587fcec11392f9a90" prot="public" static="no" mutable="no">
        <type>unsigned</type>
        <definition>unsigned chime_config::channels</definition>
        <argsstring></argsstring>
        <name>channels</name>
        <qualifiedname>chime_config::channels</qualifiedname>
        <bitfield> 4</bitfield>
        <briefdescription>
<para>At most <ref refid="chime_8h_1af80ef90265cac598f1e3a5d5e31441b8" kindref="member">CHIME_MAX_CHANNELS</ref>. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime.h" line="21" column="14" bodyfile="chime.h" bodystart="21" bodyend="-1"/>
      </memberdef>
      <memberdef kind="variable" id="structchime__config_1a448b6aa85d7c78bde46e169b2ab94f1f" prot="public" static="no" mutable="no">
        <type><ref refid="chime_8h_1aa32ed454e95d5bad37a55385fb89aa09" kindref="member">chime_callback</ref></type>
        <definition>chime_callback chime_config::fill</definition>
        <argsstring></argsstring>
        <name>fill</name>
        <qualifiedname>chime_config::fill</qualifiedname>
        <briefdescription>
<para>Where the sound comes from. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime.h" line="22" column="20" bodyfile="chime.h" bodystart="22" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>What to open. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <location file="chime.h" line="19" column="1" bodyfile="chime.h" bodystart="19" bodyend="23"/>
    <listofallmembers>
      <member refid="structchime__config_1adb12edfef8c6df4587fcec11392f9a90" prot="public" virt="non-virtual"><scope>chime_config</scope><name>channels</name></member>
      <member refid="structchime__config_1a448b6aa85d7c78bde46e169b2ab94f1f" prot="public" virt="non-virtual"><scope>chime_config</scope><name>fill</name></member>
      <member refid="structchime__config_1a196d0747ac43726f75223dc45d123ab3" prot="public" virt="non-virtual"><scope>chime_config</scope><name>rate</name></member>
    </listofallmembers>
  </compounddef>
</doxygen>
