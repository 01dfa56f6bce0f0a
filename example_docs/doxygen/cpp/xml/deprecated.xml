<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="deprecated" kind="page">
    <compoundname>deprecated</compoundname>
    <title>Deprecated List</title>
    <briefdescription>
    </briefdescription>
    <detaileddescription>
<para><variablelist>
<varlistentry><term>Member <ref refid="classchime_1_1Player_1aa586b2182046264eb4c04d1ec0b6f2fa" kindref="member">chime::Player::play</ref>  (<ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref> &amp;block)</term></varlistentry>
<listitem><para><anchor id="deprecated_1_deprecated000001"/>It blocks the caller. Use <ref refid="classchime_1_1Player_1a27b807a395933105a5a1b816a9070d6d" kindref="member">start()</ref>. </para>
</listitem>
</variablelist>
</para>
    </detaileddescription>
    <location file="deprecated"/>
  </compounddef>
</doxygen>
