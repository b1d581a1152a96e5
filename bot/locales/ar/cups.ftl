### The week's cup.

cup-title = 🏆 كأس أسبوع { $date }
cup-line = { $who }: { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
cup-new = بدأت كأس جديدة. أحسب لكم أفضل خمسة أيام.
cup-so-far = 🏆 كأس هذا الأسبوع: { $leaders }
cup-stats = 🏆 كأس هذا الأسبوع، حتى { $date }:
cup-rules = التعادل مع الحاسوب في السباق يعطي 10 نقاط، والجولة على الطاولة تعطي نقطتين أو ثلاثا. أحسب لكم أفضل خمسة أيام.
cup-winners = 🏆 الفائزون السابقون:
cup-winner = أسبوع { $date }: { $name } ({ $count })
