### Просьба о месте компьютера; кто с чьего телефона играет.

ask-let-in = { $asker } хочет играть вместо компьютера ({ $role }). { $who }, вы не против?
button-let-in = Да, пусть играет
button-keep-computer = Оставить компьютер
applicant-asked = Я спросил игроков. Если они согласятся, место ваше.
applicant-waiting = Ждём ответа игроков.
applicant-other = Место уже попросил кто-то другой. Подождите, пока игроки ответят.
applicant-turned-down = В этой игре место остаётся за компьютером. Присоединяйтесь к следующей!
news-seat-kept = { $role } остаётся за компьютером.
games-wait-join = просятся в игру ({ $since })

name-with-carer = { $name } (телефон: { $carer })
name-declined = Напишите просто имя, например «Маша».
too-many-children = С вашего телефона уже играют { $limit } человек. «{ $command } forget Маша» удалит одного.
