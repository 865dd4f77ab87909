<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_30" span="word_1..word_7" mmax_level="sentence"/>
<markable id="markable_31" span="word_8..word_23" mmax_level="sentence"/>
<markable id="markable_32" span="word_24..word_37" mmax_level="sentence"/>
<markable id="markable_33" span="word_38..word_54" mmax_level="sentence"/>
<markable id="markable_34" span="word_55..word_67" mmax_level="sentence"/>
<markable id="markable_35" span="word_68..word_74" mmax_level="sentence"/>
<markable id="markable_36" span="word_75..word_88" mmax_level="sentence"/>
<markable id="markable_37" span="word_89..word_107" mmax_level="sentence"/>
<markable id="markable_38" span="word_108..word_119" mmax_level="sentence"/>
<markable id="markable_39" span="word_120..word_127" mmax_level="sentence"/>
</markables>
