<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_29" span="word_1..word_6" mmax_level="sentence"/>
<markable id="markable_30" span="word_7..word_20" mmax_level="sentence"/>
<markable id="markable_31" span="word_21..word_38" mmax_level="sentence"/>
<markable id="markable_32" span="word_39..word_52" mmax_level="sentence"/>
<markable id="markable_33" span="word_53..word_78" mmax_level="sentence"/>
<markable id="markable_34" span="word_79..word_85" mmax_level="sentence"/>
<markable id="markable_35" span="word_86..word_100" mmax_level="sentence"/>
<markable id="markable_36" span="word_101..word_110" mmax_level="sentence"/>
<markable id="markable_37" span="word_111..word_124" mmax_level="sentence"/>
</markables>
