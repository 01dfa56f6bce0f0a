<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="group__library" kind="group">
    <compoundname>library</compoundname>
    <title>The library</title>
    <innergroup refid="group__core">Core</innergroup>
    <innergroup refid="group__dsp">Signal processing</innergroup>
    <innergroup refid="group__io">Input and output</innergroup>
    <briefdescription>
<para>All of Chime, by subject. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
  </compounddef>
</doxygen>
