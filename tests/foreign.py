"""Model-written passages in languages that share a script with Dari or English."""

PASHTO = (
    "د هرات ولایت چارواکي وايي چې په دې ولایت کې یو نوی ښوونځی پرانیستل شو. د پوهنې رییس وویل چې"
    " دا ښوونځی د خلکو په مرسته جوړ شوی دی او له دې وروسته به ماشومان اړ نه وي چې لرې کلیو ته ولاړ"
    " شي. هغه زیاته کړه چې دوی غواړي په راتلونکي کال کې نور ښوونځي هم جوړ کړي."
)
URDU = (
    "لاہور میں حکام کا کہنا ہے کہ شہر میں ایک نیا اسکول کھول دیا گیا ہے۔ محکمہ تعلیم کے سربراہ نے"
    " بتایا کہ یہ اسکول لوگوں کی مدد سے بنایا گیا ہے اور اب بچوں کو دور نہیں جانا پڑے گا۔ انہوں نے"
    " مزید کہا کہ وہ اگلے سال بھی ایسے اسکول بنانا چاہتے ہیں۔"
)
ARABIC = (
    "قال مسؤولون في المدينة إن مدرسة جديدة قد افتتحت يوم الأحد في الحي الشرقي. وأوضح مدير التعليم"
    " أن هذه المدرسة بنيت بمساعدة من السكان، وأن الأطفال لن يضطروا بعد اليوم إلى السفر إلى القرى"
    " البعيدة. وأضاف أنه يأمل في بناء مدارس أخرى خلال العام المقبل على الرغم من قلة المال."
)
DUTCH = (
    "Volgens de gemeente is er zondag een nieuwe school geopend in het oosten van de stad. De"
    " directeur zei dat het gebouw met hulp van de bewoners is gebouwd, en dat de kinderen niet"
    " meer naar een ander dorp hoeven te gaan. Hij hoopt dat er volgend jaar nog twee bij komen."
)
