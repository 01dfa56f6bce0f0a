<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="group__core" kind="group">
    <compoundname>core</compoundname>
    <title>Core</title>
    <innerclass refid="structchime_1_1Format" prot="public">chime::Format</innerclass>
    <innerclass refid="classchime_1_1Buffer" prot="public">chime::Buffer</innerclass>
    <innerclass refid="classchime_1_1Parameter" prot="public">chime::Parameter</innerclass>
    <innerclass refid="classchime_1_1Node" prot="public">chime::Node</innerclass>
    <innerclass refid="classchime_1_1Metered" prot="public">chime::Metered</innerclass>
    <briefdescription>
<para>Buffers, and the nodes that fill them. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
  </compounddef>
</doxygen>
