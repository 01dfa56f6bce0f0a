<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygenindex xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="index.xsd" version="1.18.0" xml:lang="en-US">
  <compound refid="care_8dox" kind="file"><name>care.dox</name>
  </compound>
  <compound refid="care" kind="page"><name>care</name>
  </compound>
</doxygenindex>
