<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_29" span="word_1..word_8" mmax_level="sentence"/>
<markable id="markable_30" span="word_9..word_23" mmax_level="sentence"/>
<markable id="markable_31" span="word_24..word_36" mmax_level="sentence"/>
<markable id="markable_32" span="word_37..word_55" mmax_level="sentence"/>
<markable id="markable_33" span="word_56..word_67" mmax_level="sentence"/>
<markable id="markable_34" span="word_68..word_78" mmax_level="sentence"/>
<markable id="markable_35" span="word_79..word_91" mmax_level="sentence"/>
<markable id="markable_36" span="word_92..word_110" mmax_level="sentence"/>
<markable id="markable_37" span="word_111..word_120" mmax_level="sentence"/>
<markable id="markable_38" span="word_121..word_131" mmax_level="sentence"/>
</markables>
