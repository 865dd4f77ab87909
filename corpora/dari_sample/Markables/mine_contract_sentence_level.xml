<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_31" span="word_1..word_5" mmax_level="sentence"/>
<markable id="markable_32" span="word_6..word_20" mmax_level="sentence"/>
<markable id="markable_33" span="word_21..word_42" mmax_level="sentence"/>
<markable id="markable_34" span="word_43..word_62" mmax_level="sentence"/>
<markable id="markable_35" span="word_63..word_73" mmax_level="sentence"/>
<markable id="markable_36" span="word_74..word_83" mmax_level="sentence"/>
<markable id="markable_37" span="word_84..word_99" mmax_level="sentence"/>
<markable id="markable_38" span="word_100..word_106" mmax_level="sentence"/>
<markable id="markable_39" span="word_107..word_121" mmax_level="sentence"/>
</markables>
