<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygenindex xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="index.xsd" version="1.18.0" xml:lang="en-US">
  <compound refid="scale_8h" kind="file"><name>scale.h</name>
    <member refid="scale_8h_1adaab675e25665241afbae791fe4b5b49" kind="function"><name>weigh</name></member>
  </compound>
</doxygenindex>
