<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="classchime_1_1Filter" kind="class" language="C++" prot="public">
    <compoundname>chime::Filter</compoundname>
    <basecompoundref refid="classchime_1_1Effect" prot="public" virt="non-virtual">chime::Effect</basecompoundref>
    <includes refid="effects_8hpp" local="no">chime/dsp/effects.hpp</includes>
    <sectiondef kind="public-type">
      <memberdef kind="enum" id="classchime_1_1Filter_1a6fcc0c823bdebf253efe3c849d72fd52" prot="public" static="no" strong="yes">
        <type></type>
        <name>Response</name>
        <qualifiedname>chime::Filter::Response</qualifiedname>
        <enumvalue id="classchime_1_1Filter_1a6fcc0c823bdebf253efe3c849d72fd52a28d0edd045e05cf5af64e35ae0c4c6ef" prot="public">
          <name>Low</name>
          <briefdescription>
          </briefdescription>
          <detaileddescription>
          </detaileddescription>
        </enumvalue>
        <enumvalue id="classchime_1_1Filter_1a6fcc0c823bdebf253efe3c849d72fd52a655d20c1ca69519ca647684edbb2db35" prot="public">
          <name>High</name>
          <briefdescription>
          </briefdescription>
          <detaileddescription>
          </detaileddescription>
        </enumvalue>
        <briefdescription>
<para>Which side of the cutoff passes. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="52" column="5" bodyfile="chime/dsp/effects.hpp" bodystart="52" bodyend="52"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="public-attrib">
      <memberdef kind="variable" id="classchime_1_1Filter_1ae29a27d5b86c7f0eddb7b8bb78967124" prot="public" static="no" mutable="no">
        <type><ref refid="classchime_1_1Parameter" kindref="compound">Parameter</ref></type>
        <definition>Parameter chime::Filter::cutoff</definition>
        <argsstring></argsstring>
        <name>cutoff</name>
        <qualifiedname>chime::Filter::cutoff</qualifiedname>
        <briefdescription>
<para>Where the response falls by 3 dB, in hertz. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="61" column="15" bodyfile="chime/dsp/effects.hpp" bodystart="61" bodyend="-1"/>
      </memberdef>
      <memberdef kind="variable" id="classchime_1_1Filter_1a04353924c0d983fb8577c755d76ebb65" prot="public" static="no" mutable="no">
        <type><ref refid="classchime_1_1Parameter" kindref="compound">Parameter</ref></type>
        <definition>Parameter chime::Filter::resonance</definition>
        <argsstring></argsstring>
        <name>resonance</name>
        <qualifiedname>chime::Filter::resonance</qualifiedname>
        <briefdescription>
<para>The height of the peak at the cutoff. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="62" column="15" bodyfile="chime/dsp/effects.hpp" bodystart="62" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="public-func">
      <memberdef kind="function" id="classchime_1_1Filter_1a84b690758fa7acbf05d8e60a711c0fff" prot="public" static="no" const="no" explicit="no" inline="no" virt="non-virtual">
        <type></type>
        <definition>chime::Filter::Filter</definition>
        <argsstring>(Response response, double hertz)</argsstring>
        <name>Filter</name>
        <qualifiedname>chime::Filter::Filter</qualifiedname>
        <param>
          <type><ref refid="classchime_1_1Filter_1a6fcc0c823bdebf253efe3c849d72fd52" kindref="member">Response</ref></type>
          <declname>response</declname>
        </param>
        <param>
          <type>double</type>
          <declname>hertz</declname>
        </param>
        <briefdescription>
<para>Makes a filter with a flat pass band. </para>
        </briefdescription>
        <detaileddescription>
<para><parameterlist kind="param"><parameteritem>
<parameternamelist>
<parametername>response</parametername>
</parameternamelist>
<parameterdescription>
<para>Which side passes. </para>
</parameterdescription>
</parameteritem>
<parameteritem>
<parameternamelist>
<parametername>hertz</parametername>
</parameternamelist>
<parameterdescription>
<para>The first cutoff. </para>
</parameterdescription>
</parameteritem>
</parameterlist>
</para>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="57" column="5"/>
      </memberdef>
      <memberdef kind="function" id="classchime_1_1Filter_1adb7633e613bfe5e500f19b89adb0878e" prot="public" static="no" const="no" explicit="no" inline="no" virt="virtual">
        <type>std::size_t</type>
        <definition>std::size_t chime::Filter::process</definition>
        <argsstring>(Buffer &amp;block) override</argsstring>
        <name>process</name>
        <qualifiedname>chime::Filter::process</qualifiedname>
        <reimplements refid="classchime_1_1Node_1a5b0f65f01e35b2f5e7cada2524a4808a">process</reimplements>
        <param>
          <type><ref refid="classchime_1_1Buffer" kindref="compound">Buffer</ref> &amp;</type>
          <declname>block</declname>
        </param>
        <briefdescription>
<para>Filters the block. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime/dsp/effects.hpp" line="59" column="17"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>A second-order filter. </para>
    </briefdescription>
    <detaileddescription>
<para>Each output sample is <formula id="0">\[ y_n = b_0 x_n + b_1 x_{n-1} + b_2 x_{n-2} - a_1 y_{n-1} - a_2 y_{n-2} \]</formula></para>
<para><table rows="3" cols="3"><row>
<entry thead="yes"><para><ref refid="classchime_1_1Filter_1a6fcc0c823bdebf253efe3c849d72fd52" kindref="member">Response</ref>  </para>
</entry><entry thead="yes"><para>Keeps  </para>
</entry><entry thead="yes"><para>Typical use  </para>
</entry></row>
<row>
<entry thead="no"><para>Low  </para>
</entry><entry thead="no"><para>Below the cutoff  </para>
</entry><entry thead="no"><para>Removing hiss  </para>
</entry></row>
<row>
<entry thead="no"><para>High  </para>
</entry><entry thead="no"><para>Above the cutoff  </para>
</entry><entry thead="no"><para>Removing rumble  </para>
</entry></row>
</table>
</para>
    </detaileddescription>
    <inheritancegraph>
      <node id="2">
        <label>chime::Effect</label>
        <link refid="classchime_1_1Effect"/>
        <childnode refid="3" relation="public-inheritance">
        </childnode>
        <childnode refid="4" relation="protected-inheritance">
        </childnode>
      </node>
      <node id="1">
        <label>chime::Filter</label>
        <link refid="classchime_1_1Filter"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
      </node>
      <node id="4">
        <label>chime::Metered</label>
        <link refid="classchime_1_1Metered"/>
      </node>
      <node id="3">
        <label>chime::Node</label>
        <link refid="classchime_1_1Node"/>
      </node>
    </inheritancegraph>
    <collaborationgraph>
      <node id="2">
        <label>chime::Effect</label>
        <link refid="classchime_1_1Effect"/>
        <childnode refid="3" relation="public-inheritance">
        </childnode>
        <childnode refid="5" relation="protected-inheritance">
        </childnode>
        <childnode refid="6" relation="usage">
          <edgelabel>mix</edgelabel>
        </childnode>
      </node>
      <node id="1">
        <label>chime::Filter</label>
        <link refid="classchime_1_1Filter"/>
        <childnode refid="2" relation="public-inheritance">
        </childnode>
        <childnode refid="6" relation="usage">
          <edgelabel>cutoff</edgelabel>
          <edgelabel>resonance</edgelabel>
        </childnode>
      </node>
      <node id="4">
        <label>chime::Format</label>
        <link refid="structchime_1_1Format"/>
      </node>
      <node id="5">
        <label>chime::Metered</label>
        <link refid="classchime_1_1Metered"/>
      </node>
      <node id="3">
        <label>chime::Node</label>
        <link refid="classchime_1_1Node"/>
        <childnode refid="4" relation="usage">
          <edgelabel>format</edgelabel>
        </childnode>
      </node>
      <node id="6">
        <label>chime::Parameter</label>
        <link refid="classchime_1_1Parameter"/>
      </node>
    </collaborationgraph>
    <location file="chime/dsp/effects.hpp" line="49" column="1" bodyfile="chime/dsp/effects.hpp" bodystart="49" bodyend="63"/>
    <listofallmembers>
      <member refid="classchime_1_1Filter_1ae29a27d5b86c7f0eddb7b8bb78967124" prot="public" virt="non-virtual"><scope>chime::Filter</scope><name>cutoff</name></member>
      <member refid="classchime_1_1Filter_1a84b690758fa7acbf05d8e60a711c0fff" prot="public" virt="non-virtual"><scope>chime::Filter</scope><name>Filter</name></member>
      <member refid="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" prot="protected" virt="non-virtual"><scope>chime::Filter</scope><name>format</name></member>
      <member refid="classchime_1_1Effect_1ae41126bc426b0000b4be6c418ce888c5" prot="public" virt="non-virtual"><scope>chime::Filter</scope><name>mix</name></member>
      <member refid="classchime_1_1Metered_1af063521d2223c4217ad1a67bfcf8ebdd" prot="public" virt="non-virtual"><scope>chime::Filter</scope><name>peak</name></member>
      <member refid="classchime_1_1Node_1a79266c6e7b874ba06bce283ccd66dd6d" prot="public" virt="virtual"><scope>chime::Filter</scope><name>prepare</name></member>
      <member refid="classchime_1_1Filter_1adb7633e613bfe5e500f19b89adb0878e" prot="public" virt="virtual"><scope>chime::Filter</scope><name>process</name></member>
      <member refid="classchime_1_1Node_1a48adf66249ad0ce42126f5fa02e5e894" prot="public" virt="virtual"><scope>chime::Filter</scope><name>reset</name></member>
      <member refid="classchime_1_1Filter_1a04353924c0d983fb8577c755d76ebb65" prot="public" virt="non-virtual"><scope>chime::Filter</scope><name>resonance</name></member>
      <member refid="classchime_1_1Filter_1a6fcc0c823bdebf253efe3c849d72fd52" prot="public" virt="non-virtual"><scope>chime::Filter</scope><name>Response</name></member>
      <member refid="classchime_1_1Node_1aa61d1dd1c22554a86e255266052ab360" prot="public" virt="virtual"><scope>chime::Filter</scope><name>~Node</name></member>
    </listofallmembers>
  </compounddef>
</doxygen>
