<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="scale_8h" kind="file" language="C++">
    <compoundname>scale.h</compoundname>
    <sectiondef kind="func">
      <memberdef kind="function" id="scale_8h_1adaab675e25665241afbae791fe4b5b49" prot="public" static="no" const="no" explicit="no" inline="no" virt="non-virtual">
        <type>int</type>
        <definition>int weigh</definition>
        <argsstring>(int unit)</argsstring>
        <name>weigh</name>
        <param>
          <type>int</type>
          <declname>unit</declname>
        </param>
        <briefdescription>
        </briefdescription>
        <detaileddescription>
<para>Weigh the load. <parameterlist kind="param"><parameteritem>
<parameternamelist>
<parametername>unit</parametername>
</parameternamelist>
<parameterdescription>
<para>One of the units below. </para>
</parameterdescription>
</parameteritem>
</parameterlist>
<simplesect kind="return"><para>The weight.</para>
</simplesect>
The value above is negative if the pan is empty. </para>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="scale.h" line="8" column="5" declfile="scale.h" declline="8" declcolumn="5"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <location file="scale.h"/>
  </compounddef>
</doxygen>
