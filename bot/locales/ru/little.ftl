### Место для малыша, помощь и игра заодно.

button-little = 🐣 Малыш
button-together = 🤝 Вместе
button-little-help-card = 🐣 Помощь…
button-little-help = { $name }, помощь: { $step ->
        [0] нет
        [1] чуть-чуть
        [2] средняя
        [3] большая
        [4] вся
       *[auto] по игре
    }

little-nameless = Кроха
little-card = 🐣 Кто играет с вашего телефона и за кого? Читать малышу не нужно: в каждый ход — две-три картинки, и за ними хорошие ходы.
little-adapts = Помощь подстраивается под то, как идут партии. Нажмите на имя, чтобы выбрать её вручную.
little-no-seat = Все места заняты, и малышу сесть некуда.
little-name-tip = Скажите, как зовут малыша: «{ $command } name { $role } Маша».
little-help-0 = { $name } играет без помощи.
little-help-1 = 🐣 { $name } выбирает из трёх картинок.
little-help-2 = 🐣 { $name } выбирает из трёх лучших ходов.
little-help-3 = 🐣 { $name } выбирает из двух лучших ходов.
little-help-4 = 🐣 { $name } выбирает из двух лучших ходов, { $game ->
        [rally] и сокровищ нужно на одно меньше.
       *[other] а Ведьме нужно поймать дважды.
    }
little-help-spared = 🐣 { $name } выбирает из двух лучших ходов, а плохих не видит.
little-grown = 🌱 { $name } растёт: теперь помощи нужно меньше!
little-grown-up = 🎓 { $name } теперь справляется без помощи. Ура!

little-turn = { $who }, нажми { $pictures }!
little-picture-0 = на котика
little-picture-1 = на рыбку
little-picture-2 = на клубничку

lobby-together = 🤝 Вы играете вместе против Ведьмы.
team-too-many = Вместе могут играть только { $limit }: Гретель и Гензель.
