### Wołanie w czacie prywatnym.

button-calls-on = Wołaj mnie prywatnie
button-calls-off = Znów wołaj mnie w grupie
button-to-board = Do planszy
call-game = { $count ->
        [0] { $title }
        [1] { $title } (gra też { $others })
       *[other] { $title } (grają też { $others })
    }
calls-zone-unset = jak w grupie
calls-open = Otwórz nasz czat prywatny, a odtąd będę cię wołać tam.
calls-on = Piszę do ciebie prywatnie i tam będę cię wołać. Jeśli nic nie dotrze, zezwól na wiadomości prywatne z tego serwera i poproś jeszcze raz.
calls-place-later = Potem podaj mi jeszcze raz swoje miasto.
calls-still-on = Już wołam cię prywatnie. Wysyłam tam kartę z twoimi godzinami ciszy i strefą czasową.
calls-off = Znów będę cię wołać na czacie, na którym toczy się gra.
calls-nowhere = Tu nie ma czatów prywatnych.
calls-failed = Nie udało mi się otworzyć czatu prywatnego z tobą. Spróbuj za chwilę.
button-calls-offer = 🔔 Wołaj mnie prywatnie
calls-card = Gdy gra będzie na ciebie czekać, zawołam cię tutaj, więc telefony nie zadzwonią całej grupie. Wybierz własne godziny ciszy: wtedy wołam bez dźwięku, a przypomnienia czekają do rana.
