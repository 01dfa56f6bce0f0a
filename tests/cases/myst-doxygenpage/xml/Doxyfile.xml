<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxyfile xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="doxyfile.xsd" version="1.18.0" xml:lang="en-US">
  <option  id='FILE_PATTERNS' default='no' type='stringlist'>
    <value><![CDATA[*.dox]]></value>
  </option>
</doxyfile>
