<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_27" span="word_1..word_6" mmax_level="sentence"/>
<markable id="markable_28" span="word_7..word_19" mmax_level="sentence"/>
<markable id="markable_29" span="word_20..word_42" mmax_level="sentence"/>
<markable id="markable_30" span="word_43..word_64" mmax_level="sentence"/>
<markable id="markable_31" span="word_65..word_78" mmax_level="sentence"/>
<markable id="markable_32" span="word_79..word_97" mmax_level="sentence"/>
<markable id="markable_33" span="word_98..word_111" mmax_level="sentence"/>
<markable id="markable_34" span="word_112..word_126" mmax_level="sentence"/>
<markable id="markable_35" span="word_127..word_138" mmax_level="sentence"/>
</markables>
