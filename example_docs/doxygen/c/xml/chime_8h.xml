<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygen xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="compound.xsd" version="1.18.0" xml:lang="en-US">
  <compounddef id="chime_8h" kind="file" language="C++">
    <compoundname>chime.h</compoundname>
    <includes local="no">stddef.h</includes>
    <incdepgraph>
      <node id="1">
        <label>chime.h</label>
        <link refid="chime_8h"/>
        <childnode refid="2" relation="include">
        </childnode>
      </node>
      <node id="2">
        <label>stddef.h</label>
      </node>
    </incdepgraph>
    <innerclass refid="structchime__config" prot="public">chime_config</innerclass>
    <sectiondef kind="define">
      <memberdef kind="define" id="chime_8h_1af80ef90265cac598f1e3a5d5e31441b8" prot="public" static="no">
        <name>CHIME_MAX_CHANNELS</name>
        <initializer>8</initializer>
        <briefdescription>
<para>The most channels that an engine can have. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime.h" line="6" column="9" bodyfile="chime.h" bodystart="6" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="enum">
      <memberdef kind="enum" id="chime_8h_1a37f100f9ca4ca854fe0112c09eec6db0" prot="public" static="no" strong="no">
        <type></type>
        <name>chime_status</name>
        <enumvalue id="chime_8h_1a37f100f9ca4ca854fe0112c09eec6db0adca3766db6399c04ee9fef1302c5a787" prot="public">
          <name>CHIME_OK</name>
          <initializer>= 0</initializer>
          <briefdescription>
<para>It worked. </para>
          </briefdescription>
          <detaileddescription>
          </detaileddescription>
        </enumvalue>
        <enumvalue id="chime_8h_1a37f100f9ca4ca854fe0112c09eec6db0aa009ca6e7ffea2a8760e7a14a0822ecf" prot="public">
          <name>CHIME_NO_DEVICE</name>
          <initializer>= -1</initializer>
          <briefdescription>
<para>No output device answered. </para>
          </briefdescription>
          <detaileddescription>
          </detaileddescription>
        </enumvalue>
        <enumvalue id="chime_8h_1a37f100f9ca4ca854fe0112c09eec6db0a7bec1393c40ed8adb2020ce23a759eea" prot="public">
          <name>CHIME_BAD_FORMAT</name>
          <initializer>= -2</initializer>
          <briefdescription>
<para>The device cannot play this format. </para>
          </briefdescription>
          <detaileddescription>
          </detaileddescription>
        </enumvalue>
        <briefdescription>
<para>How a call ended. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime.h" line="9" column="1" bodyfile="chime.h" bodystart="9" bodyend="13"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="typedef">
      <memberdef kind="typedef" id="chime_8h_1a3bce31ad4b7098c5aa2b5c650b35c0aa" prot="public" static="no">
        <type>enum <ref refid="chime_8h_1a37f100f9ca4ca854fe0112c09eec6db0" kindref="member">chime_status</ref></type>
        <definition>typedef enum chime_status chime_status</definition>
        <argsstring></argsstring>
        <name>chime_status</name>
        <briefdescription>
<para>How a call ended. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime.h" line="13" column="14"/>
      </memberdef>
      <memberdef kind="typedef" id="chime_8h_1aa32ed454e95d5bad37a55385fb89aa09" prot="public" static="no">
        <type>void(*)</type>
        <definition>typedef void(*) chime_callback(float *samples, size_t frames, void *user)</definition>
        <argsstring>(float *samples, size_t frames, void *user)</argsstring>
        <name>chime_callback</name>
        <briefdescription>
<para>Fills a block with sound. </para>
        </briefdescription>
        <detaileddescription>
<para>It runs on the audio thread. </para>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime.h" line="16" column="9" bodyfile="chime.h" bodystart="16" bodyend="-1"/>
      </memberdef>
      <memberdef kind="typedef" id="chime_8h_1a26a437b7b2ad0e743d499f6a8f32dce2" prot="public" static="no">
        <type>struct chime_config</type>
        <definition>typedef struct chime_config chime_config</definition>
        <argsstring></argsstring>
        <name>chime_config</name>
        <briefdescription>
<para>What to open. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime.h" line="23" column="14"/>
      </memberdef>
      <memberdef kind="typedef" id="chime_8h_1af95590c73c135c90636073f30cb069cd" prot="public" static="no">
        <type>struct <ref refid="chime_8h_1af95590c73c135c90636073f30cb069cd" kindref="member">chime_engine</ref></type>
        <definition>typedef struct chime_engine chime_engine</definition>
        <argsstring></argsstring>
        <name>chime_engine</name>
        <briefdescription>
<para>A running engine. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime.h" line="26" column="27" bodyfile="chime.h" bodystart="26" bodyend="-1"/>
      </memberdef>
    </sectiondef>
    <sectiondef kind="func">
      <memberdef kind="function" id="chime_8h_1a6387e3138fa3416e44bdec0a70f335c0" prot="public" static="no" const="no" explicit="no" inline="no" virt="non-virtual">
        <type><ref refid="chime_8h_1a37f100f9ca4ca854fe0112c09eec6db0" kindref="member">chime_status</ref></type>
        <definition>chime_status chime_open</definition>
        <argsstring>(const chime_config *config, chime_engine **engine)</argsstring>
        <name>chime_open</name>
        <param>
          <type>const <ref refid="structchime__config" kindref="compound">chime_config</ref> *</type>
          <declname>config</declname>
        </param>
        <param>
          <type><ref refid="chime_8h_1af95590c73c135c90636073f30cb069cd" kindref="member">chime_engine</ref> **</type>
          <declname>engine</declname>
        </param>
        <briefdescription>
<para>Opens the default device and starts to play. </para>
        </briefdescription>
        <detaileddescription>
<para><programlisting><codeline><highlight class="normal">chime_config<sp/>config<sp/>=<sp/>{.rate<sp/>=<sp/>48000,<sp/>.channels<sp/>=<sp/>2};</highlight></codeline>
<codeline><highlight class="normal">chime_engine<sp/>*engine;</highlight></codeline>
<codeline><highlight class="normal">if<sp/>(chime_open(&amp;config,<sp/>&amp;engine)<sp/>==<sp/>CHIME_OK)</highlight></codeline>
<codeline><highlight class="normal"><sp/><sp/><sp/><sp/>chime_close(engine);</highlight></codeline>
</programlisting> <parameterlist kind="param"><parameteritem>
<parameternamelist>
<parametername direction="in">config</parametername>
</parameternamelist>
<parameterdescription>
<para>What to open. </para>
</parameterdescription>
</parameteritem>
<parameteritem>
<parameternamelist>
<parametername direction="out">engine</parametername>
</parameternamelist>
<parameterdescription>
<para>The new engine, for <ref refid="chime_8h_1ac53977d7f57e8e43f1c0bedac65732df" kindref="member">chime_close()</ref>. </para>
</parameterdescription>
</parameteritem>
</parameterlist>
<parameterlist kind="retval"><parameteritem>
<parameternamelist>
<parametername><ref refid="chime_8h_1a37f100f9ca4ca854fe0112c09eec6db0adca3766db6399c04ee9fef1302c5a787" kindref="member">CHIME_OK</ref></parametername>
</parameternamelist>
<parameterdescription>
<para>It is playing. </para>
</parameterdescription>
</parameteritem>
<parameteritem>
<parameternamelist>
<parametername><ref refid="chime_8h_1a37f100f9ca4ca854fe0112c09eec6db0aa009ca6e7ffea2a8760e7a14a0822ecf" kindref="member">CHIME_NO_DEVICE</ref></parametername>
</parameternamelist>
<parameterdescription>
<para>There is nothing to play on. </para>
</parameterdescription>
</parameteritem>
</parameterlist>
</para>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime.h" line="39" column="14" declfile="chime.h" declline="39" declcolumn="14"/>
      </memberdef>
      <memberdef kind="function" id="chime_8h_1ac53977d7f57e8e43f1c0bedac65732df" prot="public" static="no" const="no" explicit="no" inline="no" virt="non-virtual">
        <type>void</type>
        <definition>void chime_close</definition>
        <argsstring>(chime_engine *engine)</argsstring>
        <name>chime_close</name>
        <param>
          <type><ref refid="chime_8h_1af95590c73c135c90636073f30cb069cd" kindref="member">chime_engine</ref> *</type>
          <declname>engine</declname>
        </param>
        <briefdescription>
<para>Stops an engine and frees it. </para>
        </briefdescription>
        <detaileddescription>
        </detaileddescription>
        <inbodydescription>
        </inbodydescription>
        <location file="chime.h" line="42" column="6" declfile="chime.h" declline="42" declcolumn="6"/>
      </memberdef>
    </sectiondef>
    <briefdescription>
<para>Chime for C programs, and for bindings to other languages. </para>
    </briefdescription>
    <detaileddescription>
    </detaileddescription>
    <location file="chime.h"/>
  </compounddef>
</doxygen>
