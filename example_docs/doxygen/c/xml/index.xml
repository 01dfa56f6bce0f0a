<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygenindex xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="index.xsd" version="1.18.0" xml:lang="en-US">
  <compound refid="structchime__config" kind="struct"><name>chime_config</name>
    <member refid="structchime__config_1a196d0747ac43726f75223dc45d123ab3" kind="variable"><name>rate</name></member>
    <member refid="structchime__config_1adb12edfef8c6df4587fcec11392f9a90" kind="variable"><name>channels</name></member>
    <member refid="structchime__config_1a448b6aa85d7c78bde46e169b2ab94f1f" kind="variable"><name>fill</name></member>
  </compound>
  <compound refid="chime_8h" kind="file"><name>chime.h</name>
    <member refid="chime_8h_1af80ef90265cac598f1e3a5d5e31441b8" kind="define"><name>CHIME_MAX_CHANNELS</name></member>
    <member refid="chime_8h_1a37f100f9ca4ca854fe0112c09eec6db0" kind="enum"><name>chime_status</name></member>
    <member refid="chime_8h_1a37f100f9ca4ca854fe0112c09eec6db0adca3766db6399c04ee9fef1302c5a787" kind="enumvalue"><name>CHIME_OK</name></member>
    <member refid="chime_8h_1a37f100f9ca4ca854fe0112c09eec6db0aa009ca6e7ffea2a8760e7a14a0822ecf" kind="enumvalue"><name>CHIME_NO_DEVICE</name></member>
    <member refid="chime_8h_1a37f100f9ca4ca854fe0112c09eec6db0a7bec1393c40ed8adb2020ce23a759eea" kind="enumvalue"><name>CHIME_BAD_FORMAT</name></member>
    <member refid="chime_8h_1a3bce31ad4b7098c5aa2b5c650b35c0aa" kind="typedef"><name>chime_status</name></member>
    <member refid="chime_8h_1aa32ed454e95d5bad37a55385fb89aa09" kind="typedef"><name>chime_callback</name></member>
    <member refid="chime_8h_1a26a437b7b2ad0e743d499f6a8f32dce2" kind="typedef"><name>chime_config</name></member>
    <member refid="chime_8h_1af95590c73c135c90636073f30cb069cd" kind="typedef"><name>chime_engine</name></member>
    <member refid="chime_8h_1a6387e3138fa3416e44bdec0a70f335c0" kind="function"><name>chime_open</name></member>
    <member refid="chime_8h_1ac53977d7f57e8e43f1c0bedac65732df" kind="function"><name>chime_close</name></member>
  </compound>
</doxygenindex>
