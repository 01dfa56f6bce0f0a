<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="care" kind="page">
    <compoundname>care</compoundname>
    <title>Care of the kiln</title>
    <briefdescription>
    </briefdescription>
    <detaileddescription>
<para>Sweep the floor weekly. </para>
<sect1 id="care_1shelves">
<title>Shelves</title><para>Turn each shelf over after a firing. </para>
</sect1>
    </detaileddescription>
    <location file="care.dox"/>
  </compounddef>
</doxygen>
