<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_26" span="word_1..word_7" mmax_level="sentence"/>
<markable id="markable_27" span="word_8..word_25" mmax_level="sentence"/>
<markable id="markable_28" span="word_26..word_44" mmax_level="sentence"/>
<markable id="markable_29" span="word_45..word_58" mmax_level="sentence"/>
<markable id="markable_30" span="word_59..word_67" mmax_level="sentence"/>
<markable id="markable_31" span="word_68..word_89" mmax_level="sentence"/>
<markable id="markable_32" span="word_90..word_100" mmax_level="sentence"/>
<markable id="markable_33" span="word_101..word_108" mmax_level="sentence"/>
<markable id="markable_34" span="word_109..word_121" mmax_level="sentence"/>
</markables>
