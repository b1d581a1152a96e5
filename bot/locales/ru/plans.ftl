### Планы и возвращение к игре.

button-plan = 🧭 План
button-obvious-plan = ⏩ Авто
button-drop-plan = Отменить план
button-watch = 🎬 Показ

turn-planned = { $who } ходит по плану…
by-plan = по плану
partly-by-plan = частью по плану
plans-running = 🧭 { $who } { $count ->
        [one] играет
       *[other] играют
    } по плану.
plan-offer = { $who }, некогда? ⏩ сыграет за вас.
plan-done = План окончен.
plan-impossible = Ваш план уже не выполнить.
plan-spent = Ходы по плану закончились: их было { $turns }.

plan-which-seat = Для кого план?
plan-card = { $who }: какой у нас план? Я сделаю эти ходы за вас (не больше { $turns }), а потом позову. Другие не увидят, что вы выбрали.
plan-own = { $role }, план: { $plan }.
plan-made = Позову, когда понадобитесь.
plan-dropped = План отменён. Теперь вы снова ходите сами.
plan-none = У этого места сейчас нет плана.
plan-outdated = Игра ушла вперёд. Нажмите «План» под доской ещё раз.
plan-not-yours = Это план для чужого места. Свой можно выбрать кнопкой «План» под доской.
plan-out = В этой игре у вас больше нет ходов, и планировать нечего.
plan-is-playing = Этот ход делается по плану. Чтобы ходить самим, нажмите «План» и отмените его.
plans-off = За этим столом играют без планов.
undo-plan-answers = На этот ход уже ответили по плану, поэтому он остаётся в силе.

sum-line = { $who }: { $what }.
sum-turns = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
watch-caption = { $who }, вот что было после вашего хода:
watch-caption-onlooker = Последние ходы:
sum-last = Последний ход: { $told }
watch-nothing = После вашего хода ещё ничего не произошло.
