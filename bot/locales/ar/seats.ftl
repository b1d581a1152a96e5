### Asking for the computer's seat, and who plays on whose phone.

ask-let-in = طلب من { $asker } للعب بدور { $role } مكان الحاسوب. { $who }، هل نوافق؟
button-let-in = ✅ أهلا وسهلا
button-keep-computer = لا، شكرا
applicant-asked = سألت اللاعبين، والمقعد لك إن وافقوا.
applicant-waiting = ننتظر رد اللاعبين.
applicant-other = هناك طلب آخر لمقعد. يرجى الانتظار حتى يرد اللاعبون.
applicant-turned-down = سيبقى الحاسوب في مقعده هذه المرة. يمكنك الانضمام إلى اللعبة القادمة!
news-seat-kept = يواصل الحاسوب اللعب بدور { $role }.
games-wait-join = طلب انضمام ({ $since })

name-with-carer = { $name } (مع { $carer })
name-declined = يكفي الاسم وحده، مثل «ليلى».
too-many-children = على هاتفك { $limit ->
        [zero] { $limit } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $limit } لاعبين
        [many] { $limit } لاعبا
       *[other] { $limit } لاعب
    }، وهذا هو الحد. الأمر «{ $command } forget ليلى» يحذف اسما واحدا.
one-name = اسم واحد في كل مرة، من فضلك.
seats-to-take = أي مقعد يعجبك؟ إن كان من مقاعد الحاسوب فسأسأل اللاعبين أولا.
onlooker-may-ask = أنت بين الجمهور. للعب مكان الحاسوب: «{ $more }» ثم «{ $seats }».
