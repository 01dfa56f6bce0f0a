<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="group__levels" kind="group">
    <compoundname>levels</compoundname>
    <title>Levels</title>
    <sectiondef kind="func">
      <memberdef kind="function" id="group__levels_1ga7d9cc18d52bef5227114e07a4a0196fd" prot="public" static="no" const="no" explicit="no" inline="yes" virt="non-virtual">
        <type>double</type>
        <definition>double chime::to_decibels</definition>
        <argsstring>(double gain)</argsstring>
        <name>to_decibels</name>
        <qualifiedname>chime::to_decibels</qualifiedname>
        <param>
          <type>double</type>
          <declname>gain</declname>
        </param>
        <briefdescription>
<para>Converts a factor to decibels, as <formula id="1">$20 \log_{10} g$</formula>. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/level.hpp" line="18" column="15" bodyfile="chime/dsp/level.hpp" bodystart="18" bodyend="21"/>
        <references refid="level_8hpp_1a31f07eaa77bab00bbb7614619288bc74" compoundref="level_8hpp" startline="8">CHIME_SILENCE_DB</references>
        <references refid="group__levels_1ga7d9cc18d52bef5227114e07a4a0196fd" compoundref="level_8hpp" startline="18" endline="21">chime::to_decibels</references>
      </memberdef>
      <memberdef kind="function" id="group__levels_1gaa272fd46d66a91f17ed38b75d5205365" prot="public" static="no" const="no" explicit="no" inline="yes" virt="non-virtual">
        <type>double</type>
        <definition>double chime::to_gain</definition>
        <argsstring>(double decibels)</argsstring>
        <name>to_gain</name>
        <qualifiedname>chime::to_gain</qualifiedname>
        <param>
          <type>double</type>
          <declname>decibels</declname>
        </param>
        <briefdescription>
<para>Converts decibels to a factor. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/level.hpp" line="24" column="15" bodyfile="chime/dsp/level.hpp" bodystart="24" bodyend="27"/>
        <references refid="group__levels_1gaa272fd46d66a91f17ed38b75d5205365" compoundref="level_8hpp" startline="24" endline="27">chime::to_gain</references>
      </memberdef>
      <memberdef kind="function" id="group__levels_1ga35782d2eeca5d7748da7b1ec23218089" prot="public" static="no" const="no" explicit="no" inline="no" virt="non-virtual">
        <type>double</type>
        <definition>double chime::rms</definition>
        <argsstring>(const Buffer &amp;block)</argsstring>
        <name>rms</name>
        <qualifiedname>chime::rms</qualifiedname>
        <param>
          <type>const Buffer &amp;</type>
          <declname>block</declname>
        </param>
        <briefdescription>
<para>The root mean square of a block. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/level.hpp" line="30" column="8" declfile="chime/dsp/level.hpp" declline="30" declcolumn="8"/>
        <references refid="group__levels_1ga35782d2eeca5d7748da7b1ec23218089">chime::rms</references>
      </memberdef>
      <memberdef kind="function" id="group__levels_1gac0ae59926148317a19f1b679a1c9cd6a" prot="public" static="no" const="no" explicit="no" inline="no" virt="non-virtual">
        <type>void</type>
        <definition>void chime::amplify</definition>
        <argsstring>(Buffer &amp;block, double gain)</argsstring>
        <name>amplify</name>
        <qualifiedname>chime::amplify</qualifiedname>
        <param>
          <type>Buffer &amp;</type>
          <declname>block</declname>
        </param>
        <param>
          <type>double</type>
          <declname>gain</declname>
        </param>
        <briefdescription>
<para>Multiplies every sample. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/level.hpp" line="33" column="6" declfile="chime/dsp/level.hpp" declline="33" declcolumn="6"/>
        <references refid="group__levels_1gac0ae59926148317a19f1b679a1c9cd6a">chime::amplify</references>
      </memberdef>
      <memberdef kind="function" id="group__levels_1gaa067b67a4b775e17675e3b35d141d673" prot="public" static="no" const="no" explicit="no" inline="yes" virt="non-virtual">
        <type>double</type>
        <definition>double chime::loudness</definition>
        <argsstring>(const Buffer &amp;block)</argsstring>
        <name>loudness</name>
        <qualifiedname>chime::loudness</qualifiedname>
        <param>
          <type>const Buffer &amp;</type>
          <declname>block</declname>
        </param>
        <briefdescription>
<para>The loudness of a block, in decibels. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/level.hpp" line="36" column="15" bodyfile="chime/dsp/level.hpp" bodystart="36" bodyend="39"/>
        <references refid="group__levels_1gaa067b67a4b775e17675e3b35d141d673" compoundref="level_8hpp" startline="36" endline="39">chime::loudness</references>
        <references refid="group__levels_1ga35782d2eeca5d7748da7b1ec23218089">chime::rms</references>
        <references refid="group__levels_1ga7d9cc18d52bef5227114e07a4a0196fd" compoundref="level_8hpp" startline="18" endline="21">chime::to_decibels</references>
      </memberdef>
      <memberdef kind="function" id="group__levels_1ga62ff055e91bc87f93fe57805d072df49" prot="public" static="no" const="no" explicit="no" inline="yes" virt="non-virtual">
        <type>void</type>
        <definition>void chime::normalize</definition>
        <argsstring>(Buffer &amp;block, double target=-18)</argsstring>
        <name>normalize</name>
        <qualifiedname>chime::normalize</qualifiedname>
        <param>
          <type>Buffer &amp;</type>
          <declname>block</declname>
        </param>
        <param>
          <type>double</type>
          <declname>target</declname>
          <defval>-18</defval>
        </param>
        <briefdescription>
<para>Brings a block to a given loudness. </para>
        </briefdescription>
        <detaileddescription>
<para><programlisting><codeline><highlight class="normal"><ref refid="classchime_1_1Buffer" kindref="compound">chime::Buffer</ref><sp/>block(<ref refid="structchime_1_1Format" kindref="compound">chime::Format</ref>{},<sp/>512);</highlight></codeline>
<codeline><highlight class="normal"><ref refid="group__levels_1ga62ff055e91bc87f93fe57805d072df49" kindref="member">chime::normalize</ref>(block,<sp/>-14);</highlight></codeline>
</programlisting> <parameterlist kind="param"><parameteritem>
<parameternamelist>
<parametername>block</parametername>
</parameternamelist>
<parameterdescription>
<para>The samples to change. </para>
</parameterdescription>
</parameteritem>
<parameteritem>
<parameternamelist>
<parametername>target</parametername>
</parameternamelist>
<parameterdescription>
<para>The loudness to reach, in decibels. </para>
</parameterdescription>
</parameteritem>
</parameterlist>
<simplesect kind="see"><para><ref refid="group__levels_1gaa067b67a4b775e17675e3b35d141d673" kindref="member">loudness()</ref> </para>
</simplesect>
</para>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/level.hpp" line="50" column="13" bodyfile="chime/dsp/level.hpp" bodystart="50" bodyend="53"/>
        <references refid="group__levels_1gac0ae59926148317a19f1b679a1c9cd6a">chime::amplify</references>
        <references refid="group__levels_1gaa067b67a4b775e17675e3b35d141d673" compoundref="level_8hpp" startline="36" endline="39">chime::loudness</references>
        <references refid="group__levels_1ga62ff055e91bc87f93fe57805d072df49" compoundref="level_8hpp" startline="50" endline="53">chime::normalize</references>
        <references refid="group__levels_1gaa272fd46d66a91f17ed38b75d5205365" compoundref="level_8hpp" startline="24" endline="27">chime::to_gain</references>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>Measuring and setting loudness. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
  </compounddef>
</doxygen>
