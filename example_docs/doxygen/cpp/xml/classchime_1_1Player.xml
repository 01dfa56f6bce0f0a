<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="classchime_1_1Player" kind="class" language="C++" prot="public">
    <compoundname>chime::Player</compoundname>
    <includes refid="player_8hpp" local="no">chime/io/player.hpp</includes>
    <sectiondef kind="public-type">
      <memberdef kind="typedef" id="classchime_1_1Player_1a2474b89e01891a0f89f5b200a790162a" prot="public" static="no">
        <type>std::function&lt; void(std::size_t frames)&gt;</type>
        <definition>using chime::Player::UnderrunHandler = std::function&lt;void(std::size_t frames)&gt;</definition>
        <argsstring></argsstring>
        <name>UnderrunHandler</name>
        <qualifiedname>chime::Player::UnderrunHandler</qualifiedname>
        <briefdescription>
<para>Called when the device ran out of samples. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/io/player.hpp" line="19" column="5" bodyfile="chime/io/player.hpp" bodystart="19" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="public-func">
      <memberdef kind="function" id="classchime_1_1Player_1a27b807a395933105a5a1b816a9070d6d" prot="public" static="no" const="no" explicit="no" inline="no" virt="non-virtual">
        <type>void</type>
        <definition>void chime::Player::start</definition>
        <argsstring>(Node &amp;source, UnderrunHandler underrun={})</argsstring>
        <name>start</name>
        <qualifiedname>chime::Player::start</qualifiedname>
        <param>
          <type><ref refid="classchime_1_1Node" kindref="compound">Node</ref> &amp;</type>
          <declname>source</declname>
        </param>
        <param>
          <type><ref refid="classchime_1_1Player_1a2474b89e01891a0f89f5b200a790162a" kindref="member">UnderrunHandler</ref></type>
          <declname>underrun</declname>
          <defval>{}</defval>
        </param>
        <briefdescription>
<para>Opens the device and starts to play. </para>
        </briefdescription>
        <detaileddescription>
<para><parameterlist kind="param"><parameteritem>
<parameternamelist>
<parametername>source</parametername>
</parameternamelist>
<parameterdescription>
<para>What to play. It must outlive the player. </para>
</parameterdescription>
</parameteritem>
<parameteritem>
<parameternamelist>
<parametername>underrun</parametername>
</parameternamelist>
<parameterdescription>
<para>What to call after a gap. </para>
</parameterdescription>
</parameteritem>
</parameterlist>
</para>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/io/player.hpp" line="24" column="10"/>
      </memberdef>
      <memberdef kind="function" id="classchime_1_1Player_1aa586b2182046264eb4c04d1ec0b6f2fa" prot="public" static="no" const="no" explicit="no" inline="yes" virt="non-virtual">
        <type>void</type>
        <definition>void chime::Player::play</definition>
        <argsstring>(Buffer &amp;block)</argsstring>
        <name>play</name>
        <qualifiedname>chime::Player::play</qualifiedname>
        <param>
          <type><ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref> &amp;</type>
          <declname>block</declname>
        </param>
        <briefdescription>
<para>Plays one block, and waits for it. </para>
        </briefdescription>
        <detaileddescription>
<para><xrefsect id="deprecated_1_deprecated000001"><xreftitle>Deprecated</xreftitle><xrefdescription><para>It blocks the caller. Use <ref refid="classchime_1_1Player_1a27b807a395933105a5a1b816a9070d6d" kindref="member">start()</ref>. </para>
</xrefdescription></xrefsect></para>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/io/player.hpp" line="28" column="10" bodyfile="chime/io/player.hpp" bodystart="28" bodyend="31"/>
        <references refid="group__levels_1ga62ff055e91bc87f93fe57805d072df49" compoundref="level_8hpp" startline="50" endline="53">chime::normalize</references>
      </memberdef>
      <memberdef kind="function" id="classchime_1_1Player_1a1ecc0d4244d20b7872b24ec12f29a040" prot="public" static="no" const="no" explicit="no" inline="no" virt="non-virtual">
        <type>void</type>
        <definition>void chime::Player::stop</definition>
        <argsstring>()</argsstring>
        <name>stop</name>
        <qualifiedname>chime::Player::stop</qualifiedname>
        <briefdescription>
<para>Fades out and closes the device. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/io/player.hpp" line="34" column="10"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>Plays a node on the default device. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <location file="chime/io/player.hpp" line="16" column="1" bodyfile="chime/io/player.hpp" bodystart="16" bodyend="35"/>
    <listofallmembers>
      <member refid="classchime_1_1Player_1aa586b2182046264eb4c04d1ec0b6f2fa" prot="public" virt="non-virtual"><scope>chime::Player</scope><name>play</name></member>
      <member refid="classchime_1_1Player_1a27b807a395933105a5a1b816a9070d6d" prot="public" virt="non-virtual"><scope>chime::Player</scope><name>start</name></member>
      <member refid="classchime_1_1Player_1a1ecc0d4244d20b7872b24ec12f29a040" prot="public" virt="non-virtual"><scope>chime::Player</scope><name>stop</name></member>
      <member refid="classchime_1_1Player_1a2474b89e01891a0f89f5b200a790162a" prot="public" virt="non-virtual"><scope>chime::Player</scope><name>UnderrunHandler</name></member>
    </listofallmembers>
  </compounddef>
</doxygen>
