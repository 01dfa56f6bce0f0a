<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="classchime_1_1Metered" kind="class" language="C++" prot="public">
    <compoundname>chime::Metered</compoundname>
    <derivedcompoundref refid="classchime_1_1Effect" prot="protected" virt="virtual">chime::Effect</derivedcompoundref>
    <includes refid="node_8hpp" local="no">chime/core/node.hpp</includes>
    <sectiondef kind="public-func">
      <memberdef kind="function" id="classchime_1_1Metered_1af063521d2223c4217ad1a67bfcf8ebdd" prot="public" static="no" const="no" explicit="no" inline="no" noexcept="yes" virt="non-virtual">
        <type>double</type>
        <definition>double chime::Metered::peak</definition>
        <argsstring>() noexcept</argsstring>
        <name>peak</name>
        <qualifiedname>chime::Metered::peak</qualifiedname>
        <briefdescription>
<para>The loudest sample since the last call, in decibels. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/core/node.hpp" line="77" column="12"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>Something that a user interface can show. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <inheritancegraph>
      <node id="5">
        <label>chime::Delay&lt; Frames &gt;</label>
        <link refid="classchime_1_1Delay"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
      </node>
      <node id="3">
        <label>chime::Delay&lt; 48000 &gt;</label>
        <link refid="classchime_1_1Delay"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
      </node>
      <node id="4">
        <label>chime::Echo</label>
        <link refid="classchime_1_1Echo"/>
        <childnode refid="3" relation="public-inheritance">
        </childnode>
      </node>
      <node id="2">
        <label>chime::Effect</label>
        <link refid="classchime_1_1Effect"/>
        <childnode refid="1" relation="protected-inheritance">
        </childnode>
      </node>
      <node id="6">
        <label>chime::Filter</label>
        <link refid="classchime_1_1Filter"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
      </node>
      <node id="1">
        <label>chime::Metered</label>
        <link refid="classchime_1_1Metered"/>
      </node>
    </inheritancegraph>
    <location file="chime/core/node.hpp" line="74" column="1" bodyfile="chime/core/node.hpp" bodystart="74" bodyend="78"/>
    <listofallmembers>
      <member refid="classchime_1_1Metered_1af063521d2223c4217ad1a67bfcf8ebdd" prot="public" virt="non-virtual"><scope>chime::Metered</scope><name>peak</name></member>
    </listofallmembers>
  </compounddef>
</doxygen>
