<?xml version='1.0' encoding='UTF-8' standalone='no'?>
<doxygenindex xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="index.xsd" version="1.18.0" xml:lang="en-US">
  <compound refid="classchime_1_1Buffer" kind="class"><name>chime::Buffer</name>
    <member refid="classchime_1_1Buffer_1a45ae1f24b9c9147cae7b13773438b486" kind="variable"><name>format</name></member>
    <member refid="classchime_1_1Buffer_1a7f644010e84ff1f7fb2de2aba93d32b6" kind="variable"><name>samples_</name></member>
    <member refid="classchime_1_1Buffer_1ab0ca0ac6a96cde4a4e0d04fa950f0ad3" kind="function"><name>Buffer</name></member>
    <member refid="classchime_1_1Buffer_1a95066ff2e5b89bcda355a23ef2567369" kind="function"><name>frames</name></member>
    <member refid="classchime_1_1Buffer_1abfc9cea9beeaa0c30db5e44419aacef9" kind="function"><name>operator()</name></member>
    <member refid="classchime_1_1Buffer_1ad74457f96009aa6e0a88659c56e9fe80" kind="function"><name>clear</name></member>
  </compound>
  <compound refid="classchime_1_1Delay" kind="class"><name>chime::Delay</name>
    <member refid="classchime_1_1Delay_1adc708b5742ea987e126b1d6c3ae20ded" kind="variable"><name>feedback</name></member>
    <member refid="classchime_1_1Delay_1a3726f52936f897af4f1ac895399fc524" kind="variable"><name>history</name></member>
    <member refid="classchime_1_1Delay_1a976d816d398bd31b61b24be6bf332cfc" kind="function"><name>process</name></member>
  </compound>
  <compound refid="classchime_1_1Echo" kind="class"><name>chime::Echo</name>
  </compound>
  <compound refid="classchime_1_1Effect" kind="class"><name>chime::Effect</name>
    <member refid="classchime_1_1Effect_1ae41126bc426b0000b4be6c418ce888c5" kind="variable"><name>mix</name></member>
  </compound>
  <compound refid="classchime_1_1Filter" kind="class"><name>chime::Filter</name>
    <member refid="classchime_1_1Filter_1a6fcc0c823bdebf253efe3c849d72fd52" kind="enum"><name>Response</name></member>
    <member refid="classchime_1_1Filter_1a6fcc0c823bdebf253efe3c849d72fd52a28d0edd045e05cf5af64e35ae0c4c6ef" kind="enumvalue"><name>Low</name></member>
    <member refid="classchime_1_1Filter_1a6fcc0c823bdebf253efe3c849d72fd52a655d20c1ca69519ca647684edbb2db35" kind="enumvalue"><name>High</name></member>
    <member refid="classchime_1_1Filter_1ae29a27d5b86c7f0eddb7b8bb78967124" kind="variable"><name>cutoff</name></member>
    <member refid="classchime_1_1Filter_1a04353924c0d983fb8577c755d76ebb65" kind="variable"><name>resonance</name></member>
    <member refid="classchime_1_1Filter_1a84b690758fa7acbf05d8e60a711c0fff" kind="function"><name>Filter</name></member>
    <member refid="classchime_1_1Filter_1adb7633e613bfe5e500f19b89adb0878e" kind="function"><name>process</name></member>
  </compound>
  <compound refid="structchime_1_1Format" kind="struct"><name>chime::Format</name>
    <member refid="structchime_1_1Format_1a85e58c0b838e129fa598690494ae4d2d" kind="variable"><name>rate</name></member>
    <member refid="structchime_1_1Format_1a5d9af66447011fa2781240024103b7b2" kind="variable"><name>channels</name></member>
  </compound>
  <compound refid="classchime_1_1Metered" kind="class"><name>chime::Metered</name>
    <member refid="classchime_1_1Metered_1af063521d2223c4217ad1a67bfcf8ebdd" kind="function"><name>peak</name></member>
  </compound>
  <compound refid="classchime_1_1Node" kind="class"><name>chime::Node</name>
    <member refid="classchime_1_1Node_1a621966d6458da083809b8a5e7fb4bb8d" kind="variable"><name>format</name></member>
    <member refid="classchime_1_1Node_1aa61d1dd1c22554a86e255266052ab360" kind="function"><name>~Node</name></member>
    <member refid="classchime_1_1Node_1a79266c6e7b874ba06bce283ccd66dd6d" kind="function"><name>prepare</name></member>
    <member refid="classchime_1_1Node_1a5b0f65f01e35b2f5e7cada2524a4808a" kind="function"><name>process</name></member>
    <member refid="classchime_1_1Node_1a48adf66249ad0ce42126f5fa02e5e894" kind="function"><name>reset</name></member>
  </compound>
  <compound refid="classchime_1_1Oscillator" kind="class"><name>chime::Oscillator</name>
    <member refid="classchime_1_1Oscillator_1a156381fc2cb7d487c0637366316c3e99" kind="variable"><name>frequency</name></member>
    <member refid="classchime_1_1Oscillator_1aafe3c95f7a62f8954b723fb011b81fe6" kind="function"><name>Oscillator</name></member>
    <member refid="classchime_1_1Oscillator_1aea8902e374f3df287cafea58c6bea255" kind="function"><name>process</name></member>
  </compound>
  <compound refid="classchime_1_1Parameter" kind="class"><name>chime::Parameter</name>
    <member refid="classchime_1_1Parameter_1a57737c4008a0a56f81e92410b28676c7" kind="function"><name>glide</name></member>
    <member refid="classchime_1_1Parameter_1aaaf0eff2814b73427582ce67a4208126" kind="function"><name>next</name></member>
  </compound>
  <compound refid="classchime_1_1Player" kind="class"><name>chime::Player</name>
    <member refid="classchime_1_1Player_1a2474b89e01891a0f89f5b200a790162a" kind="typedef"><name>UnderrunHandler</name></member>
    <member refid="classchime_1_1Player_1a27b807a395933105a5a1b816a9070d6d" kind="function"><name>start</name></member>
    <member refid="classchime_1_1Player_1aa586b2182046264eb4c04d1ec0b6f2fa" kind="function"><name>play</name></member>
    <member refid="classchime_1_1Player_1a1ecc0d4244d20b7872b24ec12f29a040" kind="function"><name>stop</name></member>
  </compound>
  <compound refid="namespacechime" kind="namespace"><name>chime</name>
    <member refid="group__dsp_1ga8df541e7d89996bf2b1df061384dea66" kind="enum"><name>Waveform</name></member>
    <member refid="namespacechime_1a68f198fa3ff67a60127090440591d144" kind="typedef"><name>Sample</name></member>
    <member refid="group__levels_1ga7d9cc18d52bef5227114e07a4a0196fd" kind="function"><name>to_decibels</name></member>
    <member refid="group__levels_1gaa272fd46d66a91f17ed38b75d5205365" kind="function"><name>to_gain</name></member>
    <member refid="group__levels_1ga35782d2eeca5d7748da7b1ec23218089" kind="function"><name>rms</name></member>
    <member refid="group__levels_1gac0ae59926148317a19f1b679a1c9cd6a" kind="function"><name>amplify</name></member>
    <member refid="group__levels_1gaa067b67a4b775e17675e3b35d141d673" kind="function"><name>loudness</name></member>
    <member refid="group__levels_1ga62ff055e91bc87f93fe57805d072df49" kind="function"><name>normalize</name></member>
  </compound>
  <compound refid="buffer_8hpp" kind="file"><name>buffer.hpp</name>
  </compound>
  <compound refid="node_8hpp" kind="file"><name>node.hpp</name>
  </compound>
  <compound refid="effects_8hpp" kind="file"><name>effects.hpp</name>
  </compound>
  <compound refid="level_8hpp" kind="file"><name>level.hpp</name>
    <member refid="level_8hpp_1a31f07eaa77bab00bbb7614619288bc74" kind="define"><name>CHIME_SILENCE_DB</name></member>
  </compound>
  <compound refid="player_8hpp" kind="file"><name>player.hpp</name>
  </compound>
  <compound refid="group__library" kind="group"><name>library</name>
  </compound>
  <compound refid="group__core" kind="group"><name>core</name>
  </compound>
  <compound refid="group__dsp" kind="group"><name>dsp</name>
    <member refid="group__dsp_1ga8df541e7d89996bf2b1df061384dea66" kind="enum"><name>Waveform</name></member>
    <member refid="group__dsp_1gga8df541e7d89996bf2b1df061384dea66a6ca9e2d793f678aba7c1b19526592a46" kind="enumvalue"><name>Sine</name></member>
    <member refid="group__dsp_1gga8df541e7d89996bf2b1df061384dea66aceb46ca115d05c51aa5a16a8867c3304" kind="enumvalue"><name>Square</name></member>
    <member refid="group__dsp_1gga8df541e7d89996bf2b1df061384dea66ac551a26a97a7440529e861dff6933722" kind="enumvalue"><name>Saw</name></member>
  </compound>
  <compound refid="group__levels" kind="group"><name>levels</name>
    <member refid="group__levels_1ga7d9cc18d52bef5227114e07a4a0196fd" kind="function"><name>to_decibels</name></member>
    <member refid="group__levels_1gaa272fd46d66a91f17ed38b75d5205365" kind="function"><name>to_gain</name></member>
    <member refid="group__levels_1ga35782d2eeca5d7748da7b1ec23218089" kind="function"><name>rms</name></member>
    <member refid="group__levels_1gac0ae59926148317a19f1b679a1c9cd6a" kind="function"><name>amplify</name></member>
    <member refid="group__levels_1gaa067b67a4b775e17675e3b35d141d673" kind="function"><name>loudness</name></member>
    <member refid="group__levels_1ga62ff055e91bc87f93fe57805d072df49" kind="function"><name>normalize</name></member>
  </compound>
  <compound refid="group__io" kind="group"><name>io</name>
  </compound>
  <compound refid="deprecated" kind="page"><name>deprecated</name>
  </compound>
  <compound refid="dir_568e134952313d80db16d96764866680" kind="dir"><name>chime</name>
  </compound>
  <compound refid="dir_eb36dddeee2a338b983910bf5079f7f2" kind="dir"><name>chime/core</name>
  </compound>
  <compound refid="dir_30ec399392bc3f87497f3296d7dc9c45" kind="dir"><name>chime/dsp</name>
  </compound>
  <compound refid="dir_040bb8b5a7d7f4f69a128b8292c8efc1" kind="dir"><name>chime/io</name>
  </compound>
</doxygenindex>
