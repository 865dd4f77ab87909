<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_25" span="word_1..word_7" mmax_level="sentence"/>
<markable id="markable_26" span="word_8..word_20" mmax_level="sentence"/>
<markable id="markable_27" span="word_21..word_38" mmax_level="sentence"/>
<markable id="markable_28" span="word_39..word_58" mmax_level="sentence"/>
<markable id="markable_29" span="word_59..word_75" mmax_level="sentence"/>
<markable id="markable_30" span="word_76..word_84" mmax_level="sentence"/>
<markable id="markable_31" span="word_85..word_100" mmax_level="sentence"/>
<markable id="markable_32" span="word_101..word_122" mmax_level="sentence"/>
</markables>
