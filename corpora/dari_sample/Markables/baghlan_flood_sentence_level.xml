<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_25" span="word_1..word_8" mmax_level="sentence"/>
<markable id="markable_26" span="word_9..word_23" mmax_level="sentence"/>
<markable id="markable_27" span="word_24..word_40" mmax_level="sentence"/>
<markable id="markable_28" span="word_41..word_56" mmax_level="sentence"/>
<markable id="markable_29" span="word_57..word_69" mmax_level="sentence"/>
<markable id="markable_30" span="word_70..word_93" mmax_level="sentence"/>
<markable id="markable_31" span="word_94..word_112" mmax_level="sentence"/>
<markable id="markable_32" span="word_113..word_127" mmax_level="sentence"/>
</markables>
