<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE markables SYSTEM "markables.dtd">
<markables xmlns="www.eml.org/NameSpaces/sentence">
<markable id="markable_34" span="word_1..word_7" mmax_level="sentence"/>
<markable id="markable_35" span="word_8..word_22" mmax_level="sentence"/>
<markable id="markable_36" span="word_23..word_37" mmax_level="sentence"/>
<markable id="markable_37" span="word_38..word_43" mmax_level="sentence"/>
<markable id="markable_38" span="word_44..word_63" mmax_level="sentence"/>
<markable id="markable_39" span="word_64..word_80" mmax_level="sentence"/>
<markable id="markable_40" span="word_81..word_88" mmax_level="sentence"/>
<markable id="markable_41" span="word_89..word_107" mmax_level="sentence"/>
<markable id="markable_42" span="word_108..word_125" mmax_level="sentence"/>
</markables>
