<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="group__io" kind="group">
    <compoundname>io</compoundname>
    <title>Input and output</title>
    <innerclass refid="classchime_1_1Player" prot="public">chime::Player</innerclass>
    <briefdescription>
<para>Devices. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
  </compounddef>
</doxygen>
