<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>01-one-step</name>
    <message>
        <source>A dog runs straight at a rabbit. A computer cannot follow a curve, so it takes short straight steps. You will:

- take a step of Euler&apos;s scheme yourself;
- tell the error of one step from the error of a whole run;
- see what a second look at the slope buys.</source>
        <translation>Собака бежит прямо на кролика. Компьютер не умеет двигаться по кривой, поэтому делает короткие прямые шаги. Вам предстоит:

- самим сделать шаг методом Эйлера;
- отличить погрешность одного шага от погрешности всего расчёта;
- увидеть, что даёт второй взгляд на наклон.</translation>
    </message>
    <message>
        <source>This needs only vectors. The usual slip in the first task is to forget to divide by the gap. Let students find the Step page early: every later lab is easier for those who have seen a step drawn.</source>
        <translation>Здесь нужны только векторы. Обычная ошибка в первом задании — забыть разделить на расстояние. Пусть студенты пораньше освоят страницу «Шаг»: тем, кто видел шаг на чертеже, легче даются все следующие работы.</translation>
    </message>
    <message>
        <source>Why are Euler&apos;s points always on the same side of the true curve?</source>
        <translation>Почему точки метода Эйлера всегда лежат по одну сторону от истинной кривой?</translation>
    </message>
    <message>
        <source>Find the vector from the dog to the rabbit, and its length.</source>
        <translation>Найдите вектор от собаки к кролику и его длину.</translation>
    </message>
    <message>
        <source>Divide the vector by its length, multiply it by the speed and by *h*, and add it to the dog&apos;s position.</source>
        <translation>Разделите вектор на его длину, умножьте на скорость и на *h* и прибавьте к координатам собаки.</translation>
    </message>
    <message>
        <source>Will the dog&apos;s steps fall inside the true curve, or outside it?</source>
        <translation>Шаги собаки лягут внутри истинной кривой или снаружи?</translation>
    </message>
    <message>
        <source>Where does the next step land?</source>
        <translation>Куда приведёт следующий шаг?</translation>
    </message>
    <message>
        <source>The local error is measured from the true path through the start of that same step.</source>
        <translation>Локальную погрешность отсчитывают от истинной траектории, проходящей через начало того же шага.</translation>
    </message>
    <message>
        <source>That is the global error, which includes the errors of the earlier steps.</source>
        <translation>Это глобальная погрешность: в неё входят и погрешности предыдущих шагов.</translation>
    </message>
    <message>
        <source>Is the error made in step 3 alone larger or smaller than the whole error after it?</source>
        <translation>Погрешность одного только шага 3 больше или меньше полной погрешности после него?</translation>
    </message>
    <message>
        <source>This is the Step page. Go to step 3, and press **Next** until its last stage. What is the **local** error of that step? Give two digits.</source>
        <translation>Это страница «Шаг». Перейдите к шагу 3 и нажимайте **Далее** до его последнего этапа. Какова **локальная** погрешность этого шага? Укажите две значащие цифры.</translation>
    </message>
    <message>
        <source>The error of one step</source>
        <translation>Погрешность одного шага</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>Each step&apos;s error falls by about 4. Why does the run&apos;s error not?</source>
        <translation>Погрешность каждого шага уменьшается примерно в 4 раза. Почему с погрешностью расчёта это не так?</translation>
    </message>
    <message>
        <source>You can type a formula into the field, such as `{h}/2`.</source>
        <translation>В поле можно ввести формулу, например `{h}/2`.</translation>
    </message>
    <message>
        <source>Read the table under the charts.</source>
        <translation>Посмотрите в таблицу под графиками.</translation>
    </message>
    <message>
        <source>By what factor will the error fall?</source>
        <translation>Во сколько раз уменьшится погрешность?</translation>
    </message>
    <message>
        <source>Your step is {=step} s, which is not half of {h} s.</source>
        <translation>Ваш шаг равен {=step} с, а это не половина от {h} с.</translation>
    </message>
    <message>
        <source>Make the step half as long. What is the largest error now? Give two digits.</source>
        <translation>Уменьшите шаг вдвое. Какова теперь наибольшая погрешность? Укажите две значащие цифры.</translation>
    </message>
    <message>
        <source>Halve the step</source>
        <translation>Шаг вдвое короче</translation>
    </message>
    <message>
        <source>Heun&apos;s steps cost twice as much. Why is it still cheaper?</source>
        <translation>Шаги метода Хойна вдвое дороже. Почему он всё же выгоднее?</translation>
    </message>
    <message>
        <source>Try Heun with 10 steps, and then with 20. By what factor does its error fall?</source>
        <translation>Попробуйте метод Хойна с 10 шагами, затем с 20. Во сколько раз уменьшается его погрешность?</translation>
    </message>
    <message>
        <source>Which will need fewer evaluations for the same error?</source>
        <translation>Какому методу при той же погрешности нужно меньше вычислений?</translation>
    </message>
    <message>
        <source>Use Euler or Heun.</source>
        <translation>Используйте метод Эйлера или Хойна.</translation>
    </message>
    <message>
        <source>Your largest error is {=error.max} m.</source>
        <translation>Ваша наибольшая погрешность — {=error.max} м.</translation>
    </message>
    <message>
        <source>Your run takes {=evaluations} evaluations.</source>
        <translation>Вычислений в вашем расчёте: {=evaluations}.</translation>
    </message>
    <message>
        <source>Heun&apos;s scheme takes an Euler step, looks at the slope there, and goes by the mean of the two. Each look is one **evaluation**.

Using Euler or Heun, get the largest error under {bound} m in at most 1000 evaluations. Waste nothing: the error must be at least 70% of that.</source>
        <translation>Метод Хойна делает шаг Эйлера, смотрит на наклон в полученной точке и идёт по среднему из двух наклонов. Каждый такой взгляд — одно **вычисление** правой части.

Методом Эйлера или Хойна добейтесь наибольшей погрешности меньше {bound} м, затратив не более 1000 вычислений. Не тратьте лишнего: погрешность должна составлять не менее 70% этой величины.</translation>
    </message>
    <message>
        <source>A second look</source>
        <translation>Второй взгляд</translation>
    </message>
    <message>
        <source>It converges, but each further digit costs ten times the work. Heun&apos;s costs about three times.</source>
        <translation>Метод сходится, но каждая следующая цифра требует вдесятеро больших затрат. У метода Хойна — примерно втрое.</translation>
    </message>
    <message>
        <source>A friend says: “Just make the step tiny, and Euler is as good as anything.” What do you answer?</source>
        <translation>Приятель говорит: «Возьми крошечный шаг, и метод Эйлера будет не хуже любого другого». Что вы ответите?</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>Своими словами</translation>
    </message>
    <message>
        <source>One step by hand</source>
        <translation>Один шаг вручную</translation>
    </message>
    <message>
        <source>The rabbit runs up the *y* axis at 1 m/s. The dog runs at {v} m/s. Euler&apos;s scheme aims at where the rabbit is **now**, and goes straight for *h* = {h} s.

The chart shows three steps. Hover over the ends of both paths to read where the animals are, and work out where the **fourth** step lands. Type it, or click it.</source>
        <translation>Кролик бежит вверх по оси *y* со скоростью 1 м/с. Скорость собаки — {v} м/с. Метод Эйлера целится туда, где кролик находится **сейчас**, и идёт по прямой в течение *h* = {h} с.

На графике показаны три шага. Наведите указатель на концы обеих траекторий, чтобы узнать, где находятся животные, и вычислите, куда приведёт **четвёртый** шаг. Введите координаты или щёлкните в этой точке.</translation>
    </message>
</context>
<context>
    <name>02-find-the-order</name>
    <message>
        <source>A scheme has order *p* if its error falls as the step to the power *p*. You will:

- measure an order from a log–log plot;
- meet two ways in which a measurement can mislead;
- use an order to buy accuracy cheaply.</source>
        <translation>Метод имеет порядок точности *p*, если его погрешность убывает как шаг в степени *p*. Вам предстоит:

- измерить порядок по графику в логарифмических осях;
- узнать два случая, когда измерение обманывает;
- с помощью порядка дёшево получить высокую точность.</translation>
    </message>
    <message>
        <source>Measured orders are never whole numbers, so the textbook&apos;s figure earns nothing here. A student who reads a spoilt measurement correctly keeps most of the marks, and is told what spoilt it. Discuss why the capture is a bad place to measure.</source>
        <translation>Измеренный порядок не бывает целым, поэтому число из учебника здесь баллов не приносит. Студент, верно снявший испорченное измерение, сохраняет большую часть баллов и узнаёт, что его испортило. Обсудите, почему момент поимки плохо подходит для измерения.</translation>
    </message>
    <message>
        <source>Why is the ratio not exactly 4?</source>
        <translation>Почему отношение не равно в точности 4?</translation>
    </message>
    <message>
        <source>Divide the larger error by the smaller.</source>
        <translation>Разделите большую погрешность на меньшую.</translation>
    </message>
    <message>
        <source>Each step is half of the one before. What ratio do you expect of a second-order scheme?</source>
        <translation>Каждый шаг вдвое меньше предыдущего. Какого отношения вы ждёте от метода второго порядка?</translation>
    </message>
    <message>
        <source>The chart shows Heun&apos;s error at *t* = {early} s against the step. The order is the slope of that line.

Hover over the two points with the **longest** steps, and take the ratio of their errors. What is it? Give three digits.</source>
        <translation>На графике — зависимость погрешности метода Хойна при *t* = {early} с от шага. Порядок равен наклону этой линии.

Наведите указатель на две точки с **самыми длинными** шагами и найдите отношение их погрешностей. Чему оно равно? Укажите три значащие цифры.</translation>
    </message>
    <message>
        <source>Errors on a log–log plot</source>
        <translation>Погрешность в логарифмических осях</translation>
    </message>
    <message>
        <source>What happens to the dog&apos;s direction at the moment of capture?</source>
        <translation>Что происходит с направлением бега собаки в момент поимки?</translation>
    </message>
    <message>
        <source>Read the sentence under the chart.</source>
        <translation>Прочитайте фразу под графиком.</translation>
    </message>
    <message>
        <source>The theory of order needs a smooth solution. Measure well before the capture.</source>
        <translation>Теория порядка требует гладкого решения. Измеряйте задолго до поимки.</translation>
    </message>
    <message>
        <source>What order will the study show?</source>
        <translation>Какой порядок покажет исследование?</translation>
    </message>
    <message>
        <source>You measured at the moment of capture, t = {=at} s.</source>
        <translation>Вы измеряли в момент поимки, t = {=at} с.</translation>
    </message>
    <message>
        <source>Something else spoils this measurement.</source>
        <translation>Это измерение портит что-то ещё.</translation>
    </message>
    <message>
        <source>Measure the order of Runge–Kutta 4 on your chase. The study is set up as a hurried colleague left it. Put it right, using the fields over the chart, and give the **fitted** order to two decimals.</source>
        <translation>Измерьте порядок метода Рунге — Кутты 4 на вашей погоне. Исследование настроено так, как его в спешке оставил коллега. Исправьте настройки в полях над графиком и укажите **наблюдаемый** порядок с двумя знаками после точки.</translation>
    </message>
    <message>
        <source>Runge–Kutta 4, measured well</source>
        <translation>Рунге — Кутта 4: верное измерение</translation>
    </message>
    <message>
        <source>What sets the level of the flat part?</source>
        <translation>Чем определяется уровень горизонтального участка?</translation>
    </message>
    <message>
        <source>A double has about 16 digits.</source>
        <translation>В числе двойной точности около 16 значащих цифр.</translation>
    </message>
    <message>
        <source>Keep the errors well above 10⁻¹³. Hover over a point to read it.</source>
        <translation>Погрешности должны быть намного больше 10⁻¹³. Чтобы узнать значение, наведите указатель на точку.</translation>
    </message>
    <message>
        <source>Can an error go on falling for ever?</source>
        <translation>Может ли погрешность убывать без конца?</translation>
    </message>
    <message>
        <source>These steps do not show the order.</source>
        <translation>При таких шагах порядок не виден.</translation>
    </message>
    <message>
        <source>Use at least three numbers of steps.</source>
        <translation>Возьмите не менее трёх значений числа шагов.</translation>
    </message>
    <message>
        <source>The colleague now uses thousands of steps, and the line is flat. Choose numbers of steps that show the true order, at least three of them. What is the error at the **fewest** steps that you chose? Give two digits.</source>
        <translation>Теперь коллега берёт тысячи шагов, и линия горизонтальна. Подберите не менее трёх значений числа шагов, при которых виден истинный порядок. Какова погрешность при **наименьшем** из выбранных вами чисел шагов? Укажите две значащие цифры.</translation>
    </message>
    <message>
        <source>Too much of a good thing</source>
        <translation>Хорошего понемножку</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>How did you use the order to choose the number of steps?</source>
        <translation>Как порядок помог вам выбрать число шагов?</translation>
    </message>
    <message>
        <source>Try a scheme of order 4 with 10 steps.</source>
        <translation>Попробуйте метод порядка 4 с 10 шагами.</translation>
    </message>
    <message>
        <source>Euler&apos;s error with 200 evaluations is about 10⁻³ m. How many would it need?</source>
        <translation>Погрешность метода Эйлера при 200 вычислениях — около 10⁻³ м. Сколько вычислений ему понадобилось бы?</translation>
    </message>
    <message>
        <source>Choose a scheme with fixed steps.</source>
        <translation>Выберите метод с постоянным шагом.</translation>
    </message>
    <message>
        <source>Your largest error is {=error.max} m.</source>
        <translation>Ваша наибольшая погрешность — {=error.max} м.</translation>
    </message>
    <message>
        <source>Your run takes {=evaluations} evaluations.</source>
        <translation>Вычислений в вашем расчёте: {=evaluations}.</translation>
    </message>
    <message>
        <source>Choose a scheme with fixed steps, and their number, so that the largest error up to *t* = {early} s is under 10⁻⁶ m, in at most 200 evaluations. Waste nothing: the error must be no smaller than 5×10⁻⁷ m.</source>
        <translation>Выберите метод с постоянным шагом и число шагов так, чтобы наибольшая погрешность до *t* = {early} с была меньше 10⁻⁶ м, а вычислений было не более 200. Не тратьте лишнего: погрешность должна быть не меньше 5×10⁻⁷ м.</translation>
    </message>
    <message>
        <source>Spend it wisely</source>
        <translation>Тратьте с умом</translation>
    </message>
    <message>
        <source>Find the order</source>
        <translation>Найдите порядок</translation>
    </message>
    <message>
        <source>To divide the error of such a scheme by *k*, multiply the steps by the fourth root of *k*.</source>
        <translation>Чтобы уменьшить погрешность такого метода в *k* раз, умножьте число шагов на корень четвёртой степени из *k*.</translation>
    </message>
</context>
<context>
    <name>03-bad-start</name>
    <message>
        <source>A starter of order q leaves a global error of order q + 1, since it takes a fixed number of steps. So Euler is enough for Adams–Bashforth 2, and costs Adams–Bashforth 4 two orders. Students tend to expect order 1.</source>
        <translation>Метод разгона порядка q оставляет глобальную погрешность порядка q + 1, так как число его шагов постоянно. Поэтому методу Адамса — Башфорта 2 достаточно разгона по Эйлеру, а метод Адамса — Башфорта 4 теряет с ним два порядка. Студенты обычно ожидают порядок 1.</translation>
    </message>
    <message>
        <source>The scheme has order 2 with one evaluation a step. What does it use in place of a second one?</source>
        <translation>Метод имеет порядок 2 при одном вычислении на шаг. Что он использует вместо второго?</translation>
    </message>
    <message>
        <source>That is where the dog ends up. How far did it move?</source>
        <translation>Это место, где собака оказалась. А на сколько она сместилась?</translation>
    </message>
    <message>
        <source>Why might it help to subtract some of the older slope?</source>
        <translation>Чем может помочь вычитание части прежнего наклона?</translation>
    </message>
    <message>
        <source>A step that remembers</source>
        <translation>Шаг с памятью</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>Look at the error chart. Why does the error not go away after the start?</source>
        <translation>Посмотрите на график погрешности. Почему после разгона она не исчезает?</translation>
    </message>
    <message>
        <source>Only 3 of the {n} steps change. By what factor will the error grow?</source>
        <translation>Изменятся только 3 шага из {n}. Во сколько раз вырастет погрешность?</translation>
    </message>
    <message>
        <source>Your starter is not Euler.</source>
        <translation>Ваш метод разгона — не метод Эйлера.</translation>
    </message>
    <message>
        <source>Adams–Bashforth 4 needs three steps from its starter. Note the largest error with Runge–Kutta 4 as the starter. Then change the starter to Euler. What is the largest error now? Give two digits.</source>
        <translation>Методу Адамса — Башфорта 4 нужны три шага разгона. Запишите наибольшую погрешность при разгоне методом Рунге — Кутты 4. Затем выберите для разгона явный метод Эйлера. Какова теперь наибольшая погрешность? Укажите две значащие цифры.</translation>
    </message>
    <message>
        <source>Three Euler steps</source>
        <translation>Три шага Эйлера</translation>
    </message>
    <message>
        <source>two less</source>
        <translation>на два меньше</translation>
    </message>
    <message>
        <source>one less</source>
        <translation>на единицу меньше</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>такой же</translation>
    </message>
    <message>
        <source>Euler has order 1. What order will the whole run have?</source>
        <translation>Порядок метода Эйлера равен 1. Каким будет порядок всего расчёта?</translation>
    </message>
    <message>
        <source>What order is left?</source>
        <translation>Какой порядок остаётся?</translation>
    </message>
    <message>
        <source>State a rule for the order that a starter needs.</source>
        <translation>Сформулируйте правило: какой порядок нужен методу разгона?</translation>
    </message>
    <message>
        <source>Must the starter have order 3 too?</source>
        <translation>Должен ли метод разгона тоже иметь порядок 3?</translation>
    </message>
    <message>
        <source>Your fitted order is {=order}.</source>
        <translation>Ваш наблюдаемый порядок равен {=order}.</translation>
    </message>
    <message>
        <source>A starter of lower order than {=starter.order} will do.</source>
        <translation>Хватит метода разгона порядка ниже, чем {=starter.order}.</translation>
    </message>
    <message>
        <source>Good enough</source>
        <translation>Достаточная точность</translation>
    </message>
    <message>
        <source>A bad start</source>
        <translation>Плохой разгон</translation>
    </message>
    <message>
        <source>A **multistep** scheme reuses the slopes of earlier steps, so each new step is cheap. At the start there are no earlier steps, and another scheme, the **starter**, must supply them. This lab goes on with the dog and rabbit of the first two. You will:

- follow one multistep step;
- see three poor steps spoil all the good ones;
- find how good a starter has to be.</source>
        <translation>**Многошаговый** метод повторно использует наклоны с прежних шагов, поэтому каждый новый шаг дёшев. Поначалу предыдущих шагов нет, и их должен сделать другой метод — **метод разгона**. Здесь те же собака и кролик, что и в первых двух работах. Вам предстоит:

- проследить один шаг многошагового метода;
- увидеть, как три плохих шага портят все хорошие;
- выяснить, насколько точным должен быть разгон.</translation>
    </message>
    <message>
        <source>The panel on the right has this step&apos;s numbers, as pairs of coordinates.</source>
        <translation>На панели справа — числа этого шага в виде пар координат.</translation>
    </message>
    <message>
        <source>Subtract the old second coordinate from the new.</source>
        <translation>Вычтите прежнюю вторую координату из новой.</translation>
    </message>
    <message>
        <source>A slope *f* is the dog&apos;s velocity. In a step of length *h*, Adams–Bashforth 2 moves by *h* times a blend: 3/2 of the present slope minus 1/2 of the one before.

Go through step 3 with **Next**. How far does the dog move upwards, in its second coordinate, in that step? Give three digits.</source>
        <translation>Наклон *f* — это скорость собаки. За шаг длины *h* метод Адамса — Башфорта 2 сдвигает собаку на *h*, умноженное на комбинацию наклонов: 3/2 нынешнего минус 1/2 предыдущего.

Пройдите шаг 3 кнопкой **Далее**. На сколько собака сместится за этот шаг вверх, по второй координате? Укажите три значащие цифры.</translation>
    </message>
    <message>
        <source>one more</source>
        <translation>на единицу больше</translation>
    </message>
    <message>
        <source>Euler&apos;s error in one step goes as *h*². How many Euler steps are there as *h* shrinks? So which Adams–Bashforth schemes lose order, and which does not?</source>
        <translation>Погрешность метода Эйлера за один шаг пропорциональна *h*². Меняется ли число шагов Эйлера при уменьшении *h*? Какие же методы Адамса — Башфорта теряют порядок, а какой — нет?</translation>
    </message>
    <message>
        <source>The list of starters gives the order of each. Try them from the lowest up.</source>
        <translation>В списке методов разгона указан порядок каждого. Пробуйте их начиная с низшего.</translation>
    </message>
    <message>
        <source>Find the starter of **lowest order** with which Adams–Bashforth 3 keeps its order of 3. With it, what is the error at the longest step *h*, the point furthest right? Hover over it, or press F6 and PageDown, and give two digits.</source>
        <translation>Найдите метод разгона **наименьшего порядка**, при котором метод Адамса — Башфорта 3 сохраняет порядок 3. Чему при таком разгоне равна погрешность на самом длинном шаге *h*, в крайней правой точке? Наведите на неё указатель или нажмите F6 и PageDown и укажите две значащие цифры.</translation>
    </message>
    <message>
        <source>Start Adams–Bashforth {k} with Euler, and look at the fitted order. How does it compare with its textbook order of {k}?</source>
        <translation>Разгоните метод Адамса — Башфорта {k} методом Эйлера и посмотрите на наблюдаемый порядок. Каков он по сравнению с теоретическим порядком {k}?</translation>
    </message>
</context>
<context>
    <name>04-missed-raptor</name>
    <message>
        <source>Three raptors chase you, and all are faster than you. A simple program says that you get away. You will:

- make a correct integration give a wrong answer;
- find out why a shorter step does not reliably mend it;
- see how an event is located properly.</source>
        <translation>За вами гонятся три раптора, и все они быстрее вас. Простая программа утверждает, что вы убежите. Вам предстоит:

- получить неверный ответ при верном интегрировании;
- выяснить, почему уменьшение шага помогает не всегда;
- увидеть, как правильно локализуют событие.</translation>
    </message>
    <message>
        <source>The integration is sound throughout: only the test for capture fails. A hit at step ends is luck unless a step&apos;s relative move is below the disc&apos;s diameter. Ask who would have trusted the escape if it had been plausible.</source>
        <translation>Интегрирование всюду исправно: подводит только проверка поимки. Попадание в конце шага — дело случая, если относительное смещение за шаг не меньше диаметра круга. Спросите, кто поверил бы в спасение, будь оно правдоподобным.</translation>
    </message>
    <message>
        <source>Look at the error chart. Is the integration to blame?</source>
        <translation>Посмотрите на график погрешности. Виновато ли интегрирование?</translation>
    </message>
    <message>
        <source>Type a radius such as `1e-5`.</source>
        <translation>Введите радиус, например `1e-5`.</translation>
    </message>
    <message>
        <source>The table has a row for the exact solution.</source>
        <translation>В таблице есть строка для точного решения.</translation>
    </message>
    <message>
        <source>Can a smaller capture radius let you get away from faster animals?</source>
        <translation>Можно ли убежать от более быстрых зверей, уменьшив радиус поимки?</translation>
    </message>
    <message>
        <source>With a radius of {=set.capture_radius} m, your run still finds a capture.</source>
        <translation>При радиусе {=set.capture_radius} м ваш расчёт всё ещё находит поимку.</translation>
    </message>
    <message>
        <source>The program takes an Euler step, tests whether a raptor is within the capture radius, and repeats. Shrink the radius until the run misses the capture. When does the capture **truly** happen, for your radius? Give four digits.</source>
        <translation>Программа делает шаг Эйлера, проверяет, нет ли раптора в пределах радиуса поимки, и повторяет всё сначала. Уменьшайте радиус, пока расчёт не пропустит поимку. Когда при вашем радиусе она происходит **на самом деле**? Укажите четыре значащие цифры.</translation>
    </message>
    <message>
        <source>A lucky escape</source>
        <translation>Счастливое спасение</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Zoom in on the place where the raptor reaches you. What does it do afterwards?</source>
        <translation>Увеличьте место, где раптор вас настигает. Что он делает потом?</translation>
    </message>
    <message>
        <source>The gap closes at the difference of the two speeds.</source>
        <translation>Расстояние сокращается со скоростью, равной разности двух скоростей.</translation>
    </message>
    <message>
        <source>That is the raptor&apos;s own move. You move too.</source>
        <translation>Это смещение самого раптора. Но вы тоже движетесь.</translation>
    </message>
    <message>
        <source>How does that compare with a capture radius of 0.01 mm?</source>
        <translation>Много это или мало по сравнению с радиусом поимки 0.01 мм?</translation>
    </message>
    <message>
        <source>The wounded raptor runs at 10 m/s, and at the end it is straight behind you. You run at {u} m/s, and there are {n} steps in 4 s. By how much does the gap change in one such step? Give three digits.</source>
        <translation>Раненый раптор бежит со скоростью 10 м/с и под конец находится прямо за вами. Ваша скорость — {u} м/с, а число шагов за 4 с равно {n}. На сколько меняется расстояние между вами за один такой шаг? Укажите три значащие цифры.</translation>
    </message>
    <message>
        <source>How long is a step?</source>
        <translation>Какова длина шага?</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>What is the dotted stretch at the end of the path, and where does the remaining error come from?</source>
        <translation>Что означает пунктир в конце траектории и откуда берётся оставшаяся погрешность?</translation>
    </message>
    <message>
        <source>Without a shorter step, can the capture be found at all?</source>
        <translation>Можно ли вообще найти поимку, не уменьшая шаг?</translation>
    </message>
    <message>
        <source>Your run does not locate the capture.</source>
        <translation>Ваш расчёт не локализует поимку.</translation>
    </message>
    <message>
        <source>Keep the radius of 0.01 mm and the same steps. Change how capture is found, so that the run finds it. By how much is its time off? Give two digits.</source>
        <translation>Оставьте радиус 0.01 мм и те же шаги. Измените способ поиска поимки так, чтобы расчёт её нашёл. Какова погрешность времени поимки? Укажите две значащие цифры.</translation>
    </message>
    <message>
        <source>Locate it</source>
        <translation>Локализуйте поимку</translation>
    </message>
    <message>
        <source>You need both a located capture and a scheme of high order.</source>
        <translation>Нужны и локализация поимки, и метод высокого порядка.</translation>
    </message>
    <message>
        <source>Which matters more now: the scheme, or the way capture is found?</source>
        <translation>Что теперь важнее: метод или способ поиска поимки?</translation>
    </message>
    <message>
        <source>Your run does not give the time to 10⁻⁶ s.</source>
        <translation>Ваш расчёт не даёт время с точностью 10⁻⁶ с.</translation>
    </message>
    <message>
        <source>Your run takes {=evaluations} evaluations.</source>
        <translation>Вычислений в вашем расчёте: {=evaluations}.</translation>
    </message>
    <message>
        <source>Six digits, cheaply</source>
        <translation>Шесть цифр недорого</translation>
    </message>
    <message>
        <source>The raptor that missed</source>
        <translation>Раптор, который промахнулся</translation>
    </message>
    <message>
        <source>Get the time of capture right to 10⁻⁶ s, in at most 1000 evaluations. What time does your run give? Copy it from the table.</source>
        <translation>Найдите время поимки с точностью 10⁻⁶ с, затратив не более 1000 вычислений. Какое время даёт ваш расчёт? Перепишите его из таблицы.</translation>
    </message>
</context>
<context>
    <name>05-which-way</name>
    <message>
        <source>Three raptors stand around you, and one is wounded. You cannot escape, but you can choose how long you live. You will:

- sweep a setting to see a whole family of runs;
- find an optimum that lies at a corner;
- check it against a formula.</source>
        <translation>Вокруг вас стоят три раптора, один из них ранен. Убежать нельзя, но от вас зависит, сколько вы проживёте. Вам предстоит:

- перебрать значения параметра и увидеть целое семейство расчётов;
- найти оптимум, лежащий в точке излома;
- сверить его с формулой.</translation>
    </message>
    <message>
        <source>With radius 0, a raptor at distance D and bearing β catches you at D(v − u cos(θ − β))/(v² − u²). Survival is the least of three such times, so its maximum is where two tie. A method that looks for a zero derivative fails there.</source>
        <translation>При радиусе 0 раптор, стоящий на расстоянии D в направлении β, ловит вас в момент D(v − u cos(θ − β))/(v² − u²). Время жизни — наименьшее из трёх таких времён, поэтому его максимум там, где два из них равны. Метод, ищущий нуль производной, там не работает.</translation>
    </message>
    <message>
        <source>Which formula gives this time?</source>
        <translation>Какая формула даёт это время?</translation>
    </message>
    <message>
        <source>Drag the blue arrow, or type the angle. The wounded raptor is on the *x* axis.</source>
        <translation>Перетащите синюю стрелку или введите угол. Раненый раптор стоит на оси *x*.</translation>
    </message>
    <message>
        <source>The wounded raptor makes {slow} m/s and you make {u} m/s. It is {D} m away. How long will you last?</source>
        <translation>Скорость раненого раптора — {slow} м/с, ваша — {u} м/с. До него {D} м. Сколько вы продержитесь?</translation>
    </message>
    <message>
        <source>Your heading is {=set.heading*180/pi}°.</source>
        <translation>Ваш курс — {=set.heading*180/pi}°.</translation>
    </message>
    <message>
        <source>Set the heading so that you run straight at the wounded raptor. How long do you last? Give four digits.</source>
        <translation>Задайте курс прямо на раненого раптора. Сколько вы продержитесь? Укажите четыре значащие цифры.</translation>
    </message>
    <message>
        <source>Straight at it</source>
        <translation>Прямо на него</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Would you turn a little towards the wounded raptor, or away? Why?</source>
        <translation>Вы бы повернули немного к раненому раптору или от него? Почему?</translation>
    </message>
    <message>
        <source>A cross marks the capture. Zoom in with the wheel.</source>
        <translation>Поимка отмечена крестиком. Увеличьте масштаб колесом мыши.</translation>
    </message>
    <message>
        <source>Which raptor gets there first?</source>
        <translation>Какой раптор добежит первым?</translation>
    </message>
    <message>
        <source>Now you run midway between the wounded raptor and a healthy one. Mark the place where you are caught.</source>
        <translation>Теперь вы бежите посередине между раненым раптором и здоровым. Отметьте место, где вас поймают.</translation>
    </message>
    <message>
        <source>Where it ends</source>
        <translation>Где всё кончится</translation>
    </message>
    <message>
        <source>Why does the curve have a corner at its best point?</source>
        <translation>Почему в лучшей точке у кривой излом?</translation>
    </message>
    <message>
        <source>Search from `0deg` to `180deg`.</source>
        <translation>Ищите от `0deg` до `180deg`.</translation>
    </message>
    <message>
        <source>That is in radians.</source>
        <translation>Это значение в радианах.</translation>
    </message>
    <message>
        <source>Is it best to run at the wounded raptor, midway between two, or somewhere else?</source>
        <translation>Куда лучше бежать: на раненого раптора, посередине между двумя или куда-то ещё?</translation>
    </message>
    <message>
        <source>Your range does not hold the best heading.</source>
        <translation>Лучший курс не попадает в ваш диапазон.</translation>
    </message>
    <message>
        <source>The Optimise page tries every heading in a range. The range that is set misses the best one. Widen it, and give the best heading above 0°, in degrees, to one decimal.</source>
        <translation>Страница «Оптимум» перебирает все курсы из диапазона. В заданный диапазон лучший курс не попадает. Расширьте его и укажите лучший курс больше 0° в градусах, с одним знаком после точки.</translation>
    </message>
    <message>
        <source>The best heading</source>
        <translation>Лучший курс</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Near a smooth maximum, a small error in the heading hardly matters. Is that so here?</source>
        <translation>Вблизи гладкого максимума малая ошибка в курсе почти ничего не меняет. Так ли это здесь?</translation>
    </message>
    <message>
        <source>Use your answer to the task before, or click the large dot on the Optimise page.</source>
        <translation>Возьмите ответ из предыдущего задания или щёлкните по крупной точке на странице «Оптимум».</translation>
    </message>
    <message>
        <source>How much does one degree cost you, near the best heading?</source>
        <translation>Во что вам обойдётся один градус вблизи лучшего курса?</translation>
    </message>
    <message>
        <source>At the best heading two raptors arrive together. Set the heading so that you survive within 0.2% of the longest possible time.</source>
        <translation>При лучшем курсе два раптора добегают одновременно. Задайте курс так, чтобы ваше время отличалось от наибольшего возможного не более чем на 0.2%.</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Ноздря в ноздрю</translation>
    </message>
    <message>
        <source>Which way to run</source>
        <translation>Куда бежать</translation>
    </message>
    <message>
        <source>You last {=t} s on a heading of {=set.heading*180/pi}°, and could last longer. Type degrees as 40deg.</source>
        <translation>При курсе {=set.heading*180/pi}° вы продержались {=t} с, а можно дольше. Градусы вводите так: 40deg.</translation>
    </message>
</context>
<context>
    <name>06-milne</name>
    <message>
        <source>Milne&apos;s scheme has order 4, costs two evaluations a step, and was once the standard. You will:

- see it win on a short run and fail on a long one;
- measure the growth of a false solution;
- find the cure, which is not a shorter step.</source>
        <translation>Метод Милна имеет порядок 4, требует двух вычислений на шаг и когда-то был общепринятым. Вам предстоит:

- увидеть его победу в коротком расчёте и провал в длинном;
- измерить рост паразитного решения;
- найти лекарство, и это не уменьшение шага.</translation>
    </message>
    <message>
        <source>Simpson&apos;s corrector has a second root near −(1 + |hλ|/3). It grows at a rate in time that does not depend on h, so a shorter step only delays it. Hamming gave up a little accuracy to move that root inside the unit circle.</source>
        <translation>У формулы коррекции Симпсона есть второй корень около −(1 + |hλ|/3). Скорость роста его решения во времени не зависит от h, так что уменьшение шага лишь даёт отсрочку. Хэмминг немного поступился точностью, чтобы сдвинуть этот корень внутрь единичного круга.</translation>
    </message>
    <message>
        <source>A short run</source>
        <translation>Короткий расчёт</translation>
    </message>
    <message>
        <source>The solution decays. Will the error decay with it?</source>
        <translation>Решение затухает. Будет ли вместе с ним затухать погрешность?</translation>
    </message>
    <message>
        <source>Your run ends at {=set.t_end}.</source>
        <translation>Ваш расчёт заканчивается в момент {=set.t_end}.</translation>
    </message>
    <message>
        <source>Run on to *t* = {long}. The true solution is then all but zero. What is Milne&apos;s **final** error? Give two digits.</source>
        <translation>Продолжите расчёт до *t* = {long}. Истинное решение к этому времени почти равно нулю. Какова **конечная** погрешность метода Милна? Укажите две значащие цифры.</translation>
    </message>
    <message>
        <source>A long run</source>
        <translation>Длинный расчёт</translation>
    </message>
    <message>
        <source>Compare the factor with exp(5 × {k}/3). What does a shorter step change, and what does it not?</source>
        <translation>Сравните это число с exp(5 × {k}/3). Что меняется при уменьшении шага, а что нет?</translation>
    </message>
    <message>
        <source>The second run stops at the earlier time, so the table has both final errors.</source>
        <translation>Второй расчёт останавливается в более ранний момент, поэтому в таблице есть обе конечные погрешности.</translation>
    </message>
    <message>
        <source>Will a shorter step stop the growth?</source>
        <translation>Остановит ли рост уменьшение шага?</translation>
    </message>
    <message>
        <source>Your step is {=step}.</source>
        <translation>Ваш шаг равен {=step}.</translation>
    </message>
    <message>
        <source>Stopped earlier</source>
        <translation>С ранней остановкой</translation>
    </message>
    <message>
        <source>Does a shorter step cure it?</source>
        <translation>Поможет ли меньший шаг?</translation>
    </message>
    <message>
        <source>Open the Stability page with Milne, and then with your scheme. What differs near the origin?</source>
        <translation>Откройте страницу «Устойчивость» с методом Милна, затем с вашим. В чём различие вблизи начала координат?</translation>
    </message>
    <message>
        <source>Hamming changed only Milne&apos;s corrector. What could he have been aiming at?</source>
        <translation>Хэмминг изменил в методе Милна только формулу коррекции. Чего он мог добиваться?</translation>
    </message>
    <message>
        <source>Choose a multistep scheme of order 4 or more.</source>
        <translation>Выберите многошаговый метод порядка 4 или выше.</translation>
    </message>
    <message>
        <source>Your final error is {=error.final}.</source>
        <translation>Ваша конечная погрешность — {=error.final}.</translation>
    </message>
    <message>
        <source>Keep the step. Find a **multistep** scheme of order 4 or more whose final error is below 10⁻¹². What is its **largest** error? Give two digits.</source>
        <translation>Не меняйте шаг. Найдите **многошаговый** метод порядка 4 или выше с конечной погрешностью меньше 10⁻¹². Какова его **наибольшая** погрешность? Укажите две значащие цифры.</translation>
    </message>
    <message>
        <source>The cure</source>
        <translation>Лекарство</translation>
    </message>
    <message>
        <source>Milne&apos;s hidden oscillation</source>
        <translation>Скрытые колебания метода Милна</translation>
    </message>
    <message>
        <source>Milne&apos;s order is 4 and the other&apos;s is 2. How many times smaller will its error be?</source>
        <translation>Порядок метода Милна равен 4, а другого метода — 2. Во сколько раз меньше будет его погрешность?</translation>
    </message>
    <message>
        <source>The equation is *y*′ = −{k} *y*, whose solution decays. Both schemes take the same steps. How many times smaller is Milne&apos;s largest error than that of Adams–Bashforth 2? Hover over the top of each error curve, and give three digits.</source>
        <translation>Дано уравнение *y*′ = −{k} *y*, решение которого затухает. Шаги у обоих методов одинаковы. Во сколько раз наибольшая погрешность метода Милна меньше, чем у метода Адамса — Башфорта 2? Наведите указатель на вершину каждой кривой погрешности и укажите три значащие цифры.</translation>
    </message>
    <message>
        <source>Look at the end of the left chart. What does Milne&apos;s solution do from one step to the next?</source>
        <translation>Посмотрите на конец левого графика. Как ведёт себя решение по Милну от шага к шагу?</translation>
    </message>
    <message>
        <source>Make the step at least four times shorter. By what factor does the error grow between *t* = {earlier} and *t* = {long}? Give two digits.</source>
        <translation>Уменьшите шаг хотя бы вчетверо. Во сколько раз погрешность вырастает от *t* = {earlier} до *t* = {long}? Укажите две значащие цифры.</translation>
    </message>
</context>
<context>
    <name>07-stiffness</name>
    <message>
        <source>Some equations have a smooth solution, and yet force an ordinary scheme to take tiny steps. They are **stiff**. You will:

- find the step at which an explicit scheme blows up;
- connect it with the scheme&apos;s stability region;
- take long steps with an implicit scheme.</source>
        <translation>У некоторых уравнений решение гладкое, и всё же обычному методу приходится делать крошечные шаги. Такие уравнения называют **жёсткими**. Вам предстоит:

- найти шаг, при котором явный метод идёт вразнос;
- связать его с областью устойчивости метода;
- сделать длинные шаги неявным методом.</translation>
    </message>
    <message>
        <source>The equation is Prothero and Robinson&apos;s, with solution cos t and eigenvalue −k. Euler needs hk &lt; 2, and Runge–Kutta 4 hk &lt; 2.785. The last task starts off the slow solution, where the trapezoid rule rings and backward Euler does not.</source>
        <translation>Это уравнение Протеро — Робинсона с решением cos t и собственным значением −k. Методу Эйлера нужно hk &lt; 2, методу Рунге — Кутты 4 — hk &lt; 2.785. В последнем задании начальная точка не лежит на медленном решении, и метод трапеций даёт колебания, а неявный метод Эйлера — нет.</translation>
    </message>
    <message>
        <source>Each step multiplies an error by 1 − {k} *h*. When does that make it grow?</source>
        <translation>Каждый шаг умножает погрешность на 1 − {k} *h*. Когда она от этого растёт?</translation>
    </message>
    <message>
        <source>The Stability page shows where *h*λ lies.</source>
        <translation>Страница «Устойчивость» показывает, где лежит *h*λ.</translation>
    </message>
    <message>
        <source>How many straight pieces does it take to draw cos *t* up to *t* = 2? How many will Euler need?</source>
        <translation>Сколько отрезков нужно, чтобы нарисовать cos *t* до *t* = 2? А сколько понадобится методу Эйлера?</translation>
    </message>
    <message>
        <source>With {=steps} steps, the error is not under 0.01.</source>
        <translation>При числе шагов {=steps} погрешность не меньше 0.01.</translation>
    </message>
    <message>
        <source>It can be done in fewer than {=steps} steps.</source>
        <translation>Можно обойтись меньшим числом шагов, чем {=steps}.</translation>
    </message>
    <message>
        <source>The equation is *y*′ = −{k} (*y* − cos *t*) − sin *t*. After a sudden fall, the solution is just cos *t*.

Use as few Euler steps as you can while the final error stays under 0.01. You must be within 5% of the fewest.</source>
        <translation>Дано уравнение *y*′ = −{k} (*y* − cos *t*) − sin *t*. После резкого спада решение — просто cos *t*.

Сделайте как можно меньше шагов Эйлера так, чтобы конечная погрешность оставалась меньше 0.01. Превысить наименьшее число шагов можно не более чем на 5%.</translation>
    </message>
    <message>
        <source>The edge</source>
        <translation>На грани</translation>
    </message>
    <message>
        <source>Which of the two gets to the end in fewer evaluations?</source>
        <translation>Какой из двух методов доходит до конца за меньшее число вычислений?</translation>
    </message>
    <message>
        <source>The eigenvalue is λ = −{k}, and *h*λ must be inside the region.</source>
        <translation>Собственное значение λ = −{k}, а *h*λ должно лежать внутри области.</translation>
    </message>
    <message>
        <source>That is the limit on hλ. What is the limit on h?</source>
        <translation>Это граница для hλ. А какова граница для h?</translation>
    </message>
    <message>
        <source>It costs four times as much as Euler. Will its steps be four times as long?</source>
        <translation>Он вчетверо дороже метода Эйлера. Будут ли его шаги вчетверо длиннее?</translation>
    </message>
    <message>
        <source>Your scheme is not Runge–Kutta 4.</source>
        <translation>Ваш метод — не метод Рунге — Кутты 4.</translation>
    </message>
    <message>
        <source>Change to Runge–Kutta 4. Read from the table where its region ends on the negative real axis. What is the longest stable step for your equation? Give three digits.</source>
        <translation>Выберите метод Рунге — Кутты 4. Найдите в таблице, где кончается его область на отрицательной вещественной полуоси. Каков наибольший устойчивый шаг для вашего уравнения? Укажите три значащие цифры.</translation>
    </message>
    <message>
        <source>Does a higher order help?</source>
        <translation>Поможет ли высокий порядок?</translation>
    </message>
    <message>
        <source>What does an implicit step cost that an explicit one does not? Look at it on the Step page.</source>
        <translation>Каких затрат требует неявный шаг в отличие от явного? Рассмотрите его на странице «Шаг».</translation>
    </message>
    <message>
        <source>Try backward Euler.</source>
        <translation>Попробуйте неявный метод Эйлера.</translation>
    </message>
    <message>
        <source>An implicit scheme uses the slope at the **end** of the step. Why might that help?</source>
        <translation>Неявный метод использует наклон в **конце** шага. Чем это может помочь?</translation>
    </message>
    <message>
        <source>Choose a scheme with fixed steps.</source>
        <translation>Выберите метод с постоянным шагом.</translation>
    </message>
    <message>
        <source>Your final error is not under 0.001.</source>
        <translation>Ваша конечная погрешность не меньше 0.001.</translation>
    </message>
    <message>
        <source>There are now only {n} steps. Find a scheme whose final error is under 0.001. What is that error? Give two digits.</source>
        <translation>Теперь шагов всего {n}. Найдите метод с конечной погрешностью меньше 0.001. Чему она равна? Укажите две значащие цифры.</translation>
    </message>
    <message>
        <source>Long steps</source>
        <translation>Длинные шаги</translation>
    </message>
    <message>
        <source>For a long step it multiplies an error by nearly −1. How does that show in the chart?</source>
        <translation>При длинном шаге он умножает погрешность почти на −1. Как это видно на графике?</translation>
    </message>
    <message>
        <source>Will it beat backward Euler, whose order is 1?</source>
        <translation>Окажется ли он лучше неявного метода Эйлера, порядок которого равен 1?</translation>
    </message>
    <message>
        <source>Your scheme is not the trapezoid rule.</source>
        <translation>Ваш метод — не метод трапеций.</translation>
    </message>
    <message>
        <source>The trapezoid rule is stable for any step, and has order 2. Choose it. What is its final error? Give two digits.</source>
        <translation>Метод трапеций устойчив при любом шаге и имеет порядок 2. Выберите его. Какова его конечная погрешность? Укажите две значащие цифры.</translation>
    </message>
    <message>
        <source>Stable is not enough</source>
        <translation>Одной устойчивости мало</translation>
    </message>
    <message>
        <source>Stiffness and implicit schemes</source>
        <translation>Жёсткость и неявные методы</translation>
    </message>
    <message>
        <source>Halve the number of steps until it blows up, and then close in.</source>
        <translation>Уменьшайте число шагов вдвое, пока решение не пойдёт вразнос, а затем уточняйте границу.</translation>
    </message>
</context>
<context>
    <name>08-own-scheme</name>
    <message>
        <source>A scheme is only a table of numbers, and conditions on those numbers give it its order. You will:

- solve the conditions for a Runge–Kutta scheme of order 2;
- do the same for a multistep scheme;
- build one that has a high order and is useless.</source>
        <translation>Метод — всего лишь таблица чисел, а его порядок определяется условиями на эти числа. Вам предстоит:

- решить условия порядка 2 для метода Рунге — Кутты;
- сделать то же для многошагового метода;
- построить бесполезный метод высокого порядка.</translation>
    </message>
    <message>
        <source>Two stages have order 2 if b₂ = 1/(2c₂) and b₁ = 1 − b₂. The two-step family y[n+1] = (1 − a) y[n] + a y[n−1] + h (β₀ f[n] + β₁ f[n−1]) has order 2 if β₁ = (a − 1)/2 and β₀ = (3 + a)/2. At a = 5 it has order 3 and a root at −5: Dahlquist&apos;s example.</source>
        <translation>Двухстадийный метод имеет порядок 2, если b₂ = 1/(2c₂) и b₁ = 1 − b₂. Двухшаговое семейство y[n+1] = (1 − a) y[n] + a y[n−1] + h (β₀ f[n] + β₁ f[n−1]) имеет порядок 2, если β₁ = (a − 1)/2 и β₀ = (3 + a)/2. При a = 5 получаются порядок 3 и корень −5: это пример Далквиста.</translation>
    </message>
    <message>
        <source>What does each of the two conditions make the step get right?</source>
        <translation>Что именно шаг воспроизводит верно благодаря каждому из двух условий?</translation>
    </message>
    <message>
        <source>The weights must add up to 1, and *b*₂ × {c} must be 1/2. Type exact formulas, not rounded numbers.</source>
        <translation>Сумма весов должна равняться 1, а *b*₂ × {c} — 1/2. Вводите точные формулы, а не округлённые числа.</translation>
    </message>
    <message>
        <source>If the second slope is taken earlier, should it get more weight or less?</source>
        <translation>Если второй наклон берётся раньше, его вес должен стать больше или меньше?</translation>
    </message>
    <message>
        <source>The last run must have a scheme of your own, with two stages.</source>
        <translation>В последнем расчёте должен быть ваш собственный метод с двумя стадиями.</translation>
    </message>
    <message>
        <source>Its second slope is not taken {c} of the way along.</source>
        <translation>Его второй наклон берётся не на доле шага {c}.</translation>
    </message>
    <message>
        <source>Its order is {=last.scheme.order}.</source>
        <translation>Его порядок равен {=last.scheme.order}.</translation>
    </message>
    <message>
        <source>Two stages</source>
        <translation>Две стадии</translation>
    </message>
    <message>
        <source>Which polynomials does a scheme of order 2 follow exactly?</source>
        <translation>Для каких многочленов точен метод порядка 2?</translation>
    </message>
    <message>
        <source>Ask that the formula be exact for *y* = *t* and for *y* = *t*², with *h* = 1 and the present point at *t* = 0.</source>
        <translation>Потребуйте, чтобы формула была точна для *y* = *t* и для *y* = *t*² при *h* = 1 и текущей точке *t* = 0.</translation>
    </message>
    <message>
        <source>For *y* = *t*² the present slope is 0, which leaves one unknown.</source>
        <translation>Для *y* = *t*² текущий наклон равен 0, так что остаётся одно неизвестное.</translation>
    </message>
    <message>
        <source>With weights 1 and 0 this is Adams–Bashforth 2, with 3/2 and −1/2. Which way will yours move?</source>
        <translation>При весах 1 и 0 это метод Адамса — Башфорта 2 с коэффициентами 3/2 и −1/2. В какую сторону сдвинутся ваши?</translation>
    </message>
    <message>
        <source>The last run must have an explicit scheme of your own, with two points.</source>
        <translation>В последнем расчёте должен быть ваш собственный явный метод с двумя точками.</translation>
    </message>
    <message>
        <source>Its weight of the earlier point is not {a}.</source>
        <translation>Вес предыдущей точки в нём не равен {a}.</translation>
    </message>
    <message>
        <source>Now an explicit **multistep** scheme with two points. Its weights of *y* are {rest} for the present point and {a} for the one before. Find the two weights of *h f* that give it order 2, and add it as a run.</source>
        <translation>Теперь — явный **многошаговый** метод с двумя точками. Веса при *y* равны {rest} для текущей точки и {a} для предыдущей. Найдите два веса при *h f*, дающие порядок 2, и добавьте метод как расчёт.</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>Две точки</translation>
    </message>
    <message>
        <source>Put *f* = 0 in your formula. What happens to a small error? What does the scheme&apos;s card call this?</source>
        <translation>Положите в своей формуле *f* = 0. Что происходит с малой погрешностью? Как это названо в карточке метода?</translation>
    </message>
    <message>
        <source>Let the weight of the earlier point be unknown too, and add the condition for *y* = *t*³.</source>
        <translation>Считайте неизвестным и вес предыдущей точки и добавьте условие для *y* = *t*³.</translation>
    </message>
    <message>
        <source>That weight is a whole number above 1.</source>
        <translation>Этот вес — целое число больше 1.</translation>
    </message>
    <message>
        <source>Will order 3 beat Adams–Bashforth 2?</source>
        <translation>Окажется ли порядок 3 лучше метода Адамса — Башфорта 2?</translation>
    </message>
    <message>
        <source>The last run must have an explicit scheme with two points and order 3.</source>
        <translation>В последнем расчёте должен быть явный метод порядка 3 с двумя точками.</translation>
    </message>
    <message>
        <source>There is one explicit scheme with two points that has order 3. Find it, and add it as a run. What is its largest error? Give two digits.</source>
        <translation>Существует ровно один явный метод с двумя точками, имеющий порядок 3. Найдите его и добавьте как расчёт. Какова его наибольшая погрешность? Укажите две значащие цифры.</translation>
    </message>
    <message>
        <source>One order too many</source>
        <translation>Лишний порядок</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>That it is zero-stable: with f = 0, no error may grow. Only then does its order say anything about a whole run.</source>
        <translation>Нуль-устойчивость: при f = 0 никакая погрешность не должна расти. Только тогда порядок что-то говорит обо всём расчёте.</translation>
    </message>
    <message>
        <source>Besides its order, what must you check before you trust a multistep scheme?</source>
        <translation>Что, кроме порядка, нужно проверить, прежде чем довериться многошаговому методу?</translation>
    </message>
    <message>
        <source>The moral</source>
        <translation>Мораль</translation>
    </message>
    <message>
        <source>Design your own scheme</source>
        <translation>Постройте свой метод</translation>
    </message>
    <message>
        <source>The editor says which order condition fails first.</source>
        <translation>Редактор называет первое из нарушенных условий порядка.</translation>
    </message>
    <message>
        <source>Heun takes its second slope at the end of the step. Yours must take it {c} of the way along, and still have order 2.

Open the **scheme editor**. Change the time and the point of `k2`, find the weights *b*₁ and *b*₂ of the two slopes, and add it as a run. Fractions and formulas are allowed.</source>
        <translation>Метод Хойна берёт второй наклон в конце шага. Ваш метод должен брать его, пройдя долю шага {c}, и всё же иметь порядок 2.

Откройте **редактор методов**. Измените время и точку для `k2`, найдите веса *b*₁ и *b*₂ двух наклонов и добавьте метод как расчёт. Можно вводить дроби и формулы.</translation>
    </message>
</context>
<context>
    <name>09-bugs</name>
    <message>
        <source>Bugs stand in a ring, and each walks straight at the next. You will:

- check a solver against a time that you can work out;
- follow the same chase into three dimensions;
- meet a chase whose picture is not to be trusted.</source>
        <translation>Жуки стоят по кругу, и каждый ползёт прямо на следующего. Вам предстоит:

- проверить решатель по времени, которое можно вычислить самим;
- перенести ту же погоню в трёхмерное пространство;
- встретить погоню, картине которой нельзя верить.</translation>
    </message>
    <message>
        <source>How fast does one bug move towards the centre?</source>
        <translation>С какой скоростью жук приближается к центру?</translation>
    </message>
    <message>
        <source>With more bugs the sides are shorter. Will they meet sooner or later?</source>
        <translation>Чем больше жуков, тем короче стороны. Они встретятся раньше или позже?</translation>
    </message>
    <message>
        <source>Your run has {=set.count} bugs.</source>
        <translation>Жуков в вашем расчёте: {=set.count}.</translation>
    </message>
    <message>
        <source>Four bugs on a square meet after the time that one would take to walk a side. Now put {count} bugs on the same circle, of radius {L} m. They walk at {v} m/s. When do they meet? Give four digits.</source>
        <translation>Четыре жука в вершинах квадрата встречаются за время, нужное одному, чтобы проползти сторону. Теперь возьмите число жуков {count} на той же окружности радиуса {L} м. Их скорость — {v} м/с. Когда они встретятся? Укажите четыре значащие цифры.</translation>
    </message>
    <message>
        <source>From a square to a polygon</source>
        <translation>От квадрата к многоугольнику</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Turn the scene by dragging it. What shape do the bugs make near the end?</source>
        <translation>Поверните изображение мышью. Какую фигуру образуют жуки под конец?</translation>
    </message>
    <message>
        <source>Opposite bugs are a diameter apart, which is already the edge.</source>
        <translation>Расстояние между противоположными жуками равно диаметру, а это уже и есть ребро.</translation>
    </message>
    <message>
        <source>Neighbours are radius × √2 apart across, and twice the height apart vertically.</source>
        <translation>Между соседями по горизонтали — радиус × √2, а по вертикали — удвоенная высота.</translation>
    </message>
    <message>
        <source>Will the tetrahedron stay regular as it shrinks?</source>
        <translation>Останется ли тетраэдр правильным, сжимаясь?</translation>
    </message>
    <message>
        <source>With a height of {=set.height} m, the six edges are not equal.</source>
        <translation>При высоте {=set.height} м шесть рёбер не равны между собой.</translation>
    </message>
    <message>
        <source>Off the table</source>
        <translation>Выход из плоскости</translation>
    </message>
    <message>
        <source>Try radii from 0.1 m down. Does the time settle? Which pairs meet?</source>
        <translation>Уменьшайте радиус, начиная с 0.1 м. Устанавливается ли время? Какие пары встречаются?</translation>
    </message>
    <message>
        <source>On a rectangle, do all four meet at once?</source>
        <translation>Встретятся ли в прямоугольнике все четверо одновременно?</translation>
    </message>
    <message>
        <source>The misleading rectangle</source>
        <translation>Обманчивый прямоугольник</translation>
    </message>
    <message>
        <source>The angle drops out of the sum.</source>
        <translation>В сумме угол сокращается.</translation>
    </message>
    <message>
        <source>Can a computer tell a side of 10⁻⁴⁰⁰ m from a side of zero?</source>
        <translation>Отличит ли компьютер сторону длиной 10⁻⁴⁰⁰ м от нулевой?</translation>
    </message>
    <message>
        <source>The bugs always form a parallelogram. If it turns by φ at a corner, one side shrinks at *v* (1 − cos φ) and the next at *v* (1 + cos φ). In truth no side reaches zero before the others.

From the **sum** of two neighbouring sides, work out when the bugs of your rectangle truly meet. Give four digits.</source>
        <translation>Жуки всё время образуют параллелограмм. Если в вершине его контур поворачивает на угол φ, то одна сторона сокращается со скоростью *v* (1 − cos φ), а следующая — со скоростью *v* (1 + cos φ). На самом деле ни одна сторона не обращается в нуль раньше других.

По **сумме** двух соседних сторон найдите, когда на самом деле встретятся жуки из вашего прямоугольника. Укажите четыре значащие цифры.</translation>
    </message>
    <message>
        <source>What mathematics says</source>
        <translation>Что говорит математика</translation>
    </message>
    <message>
        <source>Bugs: square, tetrahedron, rectangle</source>
        <translation>Жуки: квадрат, тетраэдр, прямоугольник</translation>
    </message>
    <message>
        <source>On a square each target moves at right angles to its pursuer, so T = L/v. The tetrahedron takes 0.81161 L/v and flattens. An a × b rectangle truly ends at (a + b)/(2v), but two sides collapse far earlier: see Chapman, Lottes and Trefethen (2011). The computed time then depends on the capture radius.</source>
        <translation>В квадрате каждая цель движется под прямым углом к преследователю, поэтому T = L/v. Тетраэдру нужно 0.81161 L/v, и он сплющивается. Для прямоугольника a × b погоня на самом деле кончается в момент (a + b)/(2v), но две стороны схлопываются намного раньше: см. Chapman, Lottes, Trefethen (2011). Поэтому вычисленное время зависит от радиуса поимки.</translation>
    </message>
    <message>
        <source>Four bugs are on a circle of radius {R} m, alternately above and below it by the **height**. Set the height so that they form a regular tetrahedron, with edge {L} m. When do they meet? Give four digits.</source>
        <translation>Четыре жука расставлены по окружности радиуса {R} м, поочерёдно выше и ниже неё на заданную **высоту**. Подберите высоту так, чтобы они образовали правильный тетраэдр с ребром {L} м. Когда они встретятся? Укажите четыре значащие цифры.</translation>
    </message>
    <message>
        <source>Your capture radius is {=set.capture_radius} m, and not 1e-4 m.</source>
        <translation>Ваш радиус поимки — {=set.capture_radius} м, а не 1e-4 м.</translation>
    </message>
    <message>
        <source>The bugs now stand on a rectangle, {W} m by {L} m. The run stops at the first capture. Make the capture radius `1e-4` m. When does it stop? Give four digits.</source>
        <translation>Теперь жуки стоят в вершинах прямоугольника {W} м на {L} м. Расчёт останавливается при первой поимке. Задайте радиус поимки `1e-4` м. Когда расчёт остановится? Укажите четыре значащие цифры.</translation>
    </message>
    <message>
        <source>The run says that two pairs meet first, and sooner than that. What has misled it?</source>
        <translation>По расчёту сначала встречаются две пары, и раньше этого времени. Что ввело его в заблуждение?</translation>
    </message>
</context>
<context>
    <name>1-euler-to-runge-kutta</name>
    <message>
        <source>The dog always runs straight at the rabbit, twice as fast. The pale curve is the exact path.</source>
        <translation>Собака всё время бежит прямо на кролика, вдвое быстрее него. Бледная кривая — точная траектория.</translation>
    </message>
    <message>
        <source>The rule gives the dog&apos;s velocity at any place and time: that is a differential equation. This one can be solved on paper, with capture at 2/3 s, so every error today is a true error.

Press Space to play the chase. Ask why the computed dog, in orange, swings wide of the exact one.</source>
        <translation>Правило задаёт скорость собаки в любом месте и в любой момент: это дифференциальное уравнение. Оно решается на бумаге, поимка происходит в момент 2/3 с, так что все погрешности сегодня — истинные.

Нажмите пробел, чтобы показать погоню. Спросите, почему вычисленная собака, оранжевая, бежит по более широкой дуге, чем точная.</translation>
    </message>
    <message>
        <source>A chase with a known answer</source>
        <translation>Погоня с известным ответом</translation>
    </message>
    <message>
        <source>The dog takes aim, shuts its eyes, and runs for 0.1 s.</source>
        <translation>Собака прицеливается, закрывает глаза и бежит 0.1 с.</translation>
    </message>
    <message>
        <source>Ask the hall where the next point lands, and click there. Then use PageUp to go back through the stages, or skip the guess with PageDown.

The slope is right at the start of the step and nowhere else. The gap at the end is the local error, and it is proportional to h squared.</source>
        <translation>Спросите зал, куда попадёт следующая точка, и щёлкните там. Затем вернитесь по этапам клавишей PageUp или пропустите угадывание клавишей PageDown.

Наклон верен только в начале шага. Расхождение в конце — локальная погрешность, и она пропорциональна h в квадрате.</translation>
    </message>
    <message>
        <source>Euler: look once, then run blind</source>
        <translation>Эйлер: взглянуть раз и бежать вслепую</translation>
    </message>
    <message>
        <source>Every step errs to the same side. Halve the step, and the error only halves.</source>
        <translation>Каждый шаг ошибается в одну и ту же сторону. Шаг вдвое меньше — погрешность меньше лишь вдвое.</translation>
    </message>
    <message>
        <source>A step errs by about h squared, and there are about 1/h steps, so the total goes as h. That is order 1.

Drag the step down to 0.01: ten times the work buys one digit. Six digits would need about a hundred thousand steps.</source>
        <translation>Погрешность шага — примерно h в квадрате, а шагов около 1/h, так что сумма пропорциональна h. Это порядок 1.

Уменьшите шаг ползунком до 0.01: десятикратные затраты дают одну цифру. Для шести цифр нужно около ста тысяч шагов.</translation>
    </message>
    <message>
        <source>Small errors add up</source>
        <translation>Малые погрешности накапливаются</translation>
    </message>
    <message>
        <source>Try an Euler step, see where the rabbit is from there, and average the two directions.</source>
        <translation>Сделаем пробный шаг Эйлера, посмотрим оттуда на кролика и усредним два направления.</translation>
    </message>
    <message>
        <source>The first slope points too far behind the rabbit and the second too far ahead. Their mean cancels the leading error.

The trial point is thrown away. Only its slope is kept.</source>
        <translation>Первый наклон смотрит слишком далеко позади кролика, второй — слишком далеко вперёд. В их среднем главный член погрешности сокращается.

Пробная точка отбрасывается. Остаётся только наклон в ней.</translation>
    </message>
    <message>
        <source>Heun: look again before you commit</source>
        <translation>Хойн: сначала взглянуть ещё раз</translation>
    </message>
    <message>
        <source>One slope at the start, two at the middle, one at the end, weighted 1, 2, 2, 1.</source>
        <translation>Один наклон в начале, два в середине, один в конце, с весами 1, 2, 2, 1.</translation>
    </message>
    <message>
        <source>Each trial point is reached from the start of the step, along the slope found just before. Point out that the two middle slopes aim at the same rabbit from slightly different places.

If the slope depended on time alone, this would be Simpson&apos;s rule. At the last stage, read the magnifier&apos;s factor aloud.</source>
        <translation>В каждую пробную точку идут из начала шага по только что найденному наклону. Обратите внимание зала: два средних наклона нацелены на одного и того же кролика из немного разных мест.

Если бы наклон зависел только от времени, получилась бы формула Симпсона. На последнем этапе прочитайте вслух увеличение лупы.</translation>
    </message>
    <message>
        <source>Runge–Kutta: four looks</source>
        <translation>Рунге — Кутта: четыре взгляда</translation>
    </message>
    <message>
        <source>The paths look alike. The errors, on a logarithmic scale, do not.</source>
        <translation>Траектории похожи. Погрешности в логарифмическом масштабе — нет.</translation>
    </message>
    <message>
        <source>Ask which scheme is best from the left chart alone: nobody can tell Heun from Runge–Kutta. That is why we plot errors.

Drag the step, and watch the three curves move apart as it shrinks.</source>
        <translation>Спросите, какой метод лучше, судя только по левому графику: метод Хойна никто не отличит от метода Рунге — Кутты. Вот зачем строят графики погрешности.

Уменьшайте шаг ползунком и смотрите, как расходятся три кривые.</translation>
    </message>
    <message>
        <source>Same step, three schemes</source>
        <translation>Один шаг, три метода</translation>
    </message>
    <message>
        <source>Halving the step divides the error by 2, by 4 and by 16.</source>
        <translation>Шаг вдвое меньше — погрешность меньше в 2, в 4 и в 16 раз.</translation>
    </message>
    <message>
        <source>On logarithmic axes an error of C times h to the p is a straight line of slope p. The table takes the slope between each pair of points.

The error is measured at 0.5 s, before the capture. At the capture itself the line of sight has no direction, and all three would show order 1.</source>
        <translation>В логарифмических осях погрешность, равная C на h в степени p, — прямая с наклоном p. В таблице приведён наклон между каждыми двумя соседними точками.

Погрешность измеряется в момент 0.5 с, до поимки. В самый момент поимки у линии визирования нет направления, и все три метода показали бы порядок 1.</translation>
    </message>
    <message>
        <source>Order is a slope</source>
        <translation>Порядок — это наклон</translation>
    </message>
    <message>
        <source>Count evaluations, not steps. An adaptive scheme also chooses where to spend them.</source>
        <translation>Считайте вычисления, а не шаги. Адаптивный метод ещё и выбирает, где их тратить.</translation>
    </message>
    <message>
        <source>For a rough answer the order hardly matters. For six digits, Runge–Kutta needs about a hundred evaluations, and Euler is off the chart.

On the right, Dormand–Prince shortens its steps as the gap closes, because the line of sight turns faster there.</source>
        <translation>Для грубого ответа порядок почти не важен. Для шести цифр методу Рунге — Кутты нужно около ста вычислений, а метод Эйлера уходит за край графика.

Справа метод Дормана — Принса уменьшает шаг по мере сближения, потому что линия визирования поворачивается всё быстрее.</translation>
    </message>
    <message>
        <source>DOPRI5</source>
        <translation>DOPRI5</translation>
    </message>
    <message>
        <source>Is it worth four looks?</source>
        <translation>Окупаются ли четыре взгляда?</translation>
    </message>
    <message>
        <source>From Euler to Runge–Kutta</source>
        <translation>От Эйлера до Рунге — Кутты</translation>
    </message>
</context>
<context>
    <name>10-trex</name>
    <message>
        <source>A T. rex wants to cross an island with hills, a bog and a river. You will:

- see that the best route depends on what is counted;
- compare Dijkstra&apos;s search with A*, and then break A*;
- feed a hunter on a tight budget.</source>
        <translation>Тираннозавр хочет пересечь остров с холмами, болотом и рекой. Вам предстоит:

- увидеть, что лучший маршрут зависит от того, что считать;
- сравнить поиск Дейкстры с A*, а затем сломать A*;
- накормить охотника при скудном бюджете.</translation>
    </message>
    <message>
        <source>A* is optimal only while its estimate never exceeds the true cost. With weight w its route costs at most w times the best, and usually far less. Have students play both searches with the space bar before they read the table.</source>
        <translation>A* оптимален, лишь пока его оценка не превышает истинной стоимости. При весе w его маршрут дороже лучшего не более чем в w раз, а обычно разница гораздо меньше. Пусть студенты пробелом воспроизведут оба поиска, прежде чем читать таблицу.</translation>
    </message>
    <message>
        <source>What does it avoid, and why is that worth the extra distance?</source>
        <translation>Что он обходит и почему ради этого стоит идти дальше?</translation>
    </message>
    <message>
        <source>Will the route of least energy be longer? Where will it differ?</source>
        <translation>Будет ли маршрут с наименьшей энергией длиннее? Где он пойдёт иначе?</translation>
    </message>
    <message>
        <source>Your route is not the one of least energy.</source>
        <translation>Ваш маршрут — не маршрут с наименьшей энергией.</translation>
    </message>
    <message>
        <source>This is the shortest route. Change the criterion to least energy. How much energy does that route take? Give four digits.</source>
        <translation>Это кратчайший маршрут. Смените критерий на «Минимум энергии». Сколько энергии требует такой маршрут? Укажите четыре значащие цифры.</translation>
    </message>
    <message>
        <source>Shortest is not cheapest</source>
        <translation>Короче не значит дешевле</translation>
    </message>
    <message>
        <source>MJ</source>
        <translation>МДж</translation>
    </message>
    <message>
        <source>Why can A* leave cells out, and still be sure of its route?</source>
        <translation>Почему A* может пропускать клетки и всё же быть уверенным в своём маршруте?</translation>
    </message>
    <message>
        <source>Will the two find routes of the same cost?</source>
        <translation>Найдут ли оба маршруты одной стоимости?</translation>
    </message>
    <message>
        <source>Two ways to search</source>
        <translation>Два способа поиска</translation>
    </message>
    <message>
        <source>When would you accept such a route?</source>
        <translation>Когда вас устроил бы такой маршрут?</translation>
    </message>
    <message>
        <source>An estimate that is too large makes the search hurry. What might it miss?</source>
        <translation>Завышенная оценка заставляет поиск спешить. Что он может упустить?</translation>
    </message>
    <message>
        <source>Your weight is {=set.heuristic_weight}.</source>
        <translation>Ваш вес равен {=set.heuristic_weight}.</translation>
    </message>
    <message>
        <source>Multiply A*&apos;s estimate by {w}, with the heuristic weight. By how many percent is its route slower than the best? Give two digits.</source>
        <translation>С помощью веса эвристики умножьте оценку A* на {w}. На сколько процентов его маршрут дольше лучшего? Укажите две значащие цифры.</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Сломайте его</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Choose **Reserve** and **Energy spent** over the right chart. Which of the two comes back with rest?</source>
        <translation>Над правым графиком выберите **Запас сил**, затем **Расход энергии**. Что из двух восстанавливается при отдыхе?</translation>
    </message>
    <message>
        <source>With no limit, the table says what each one spends.</source>
        <translation>Без ограничения таблица показывает, сколько тратит каждый.</translation>
    </message>
    <message>
        <source>Which of the two arrives first?</source>
        <translation>Кто из двоих придёт первым?</translation>
    </message>
    <message>
        <source>The second hunter does not catch the prey.</source>
        <translation>Второй охотник не ловит добычу.</translation>
    </message>
    <message>
        <source>The first hunter does not run out of energy.</source>
        <translation>У первого охотника не кончается энергия.</translation>
    </message>
    <message>
        <source>The second hunter has more than 1% to spare.</source>
        <translation>У второго охотника остаётся больше 1%.</translation>
    </message>
    <message>
        <source>Dinner on a budget</source>
        <translation>Экономный обед</translation>
    </message>
    <message>
        <source>The T. rex&apos;s budget, and a broken heuristic</source>
        <translation>Бюджет тираннозавра и сломанная эвристика</translation>
    </message>
    <message>
        <source>Press **▶** to watch both searches. Dijkstra&apos;s spreads by the cost so far. A* adds an estimate of the cost to come.

How many **fewer** cells does A* expand?</source>
        <translation>Нажмите **▶**, чтобы увидеть оба поиска. Поиск Дейкстры расходится по уже набранной стоимости. A* добавляет к ней оценку оставшейся.

На сколько **меньше** клеток раскрывает A*?</translation>
    </message>
    <message>
        <source>Now the goal is an Edmontosaurus, dozing. One hunter takes the shortest route, and one the route of least energy. Give them an energy budget on which the first fails and the second dines, with at most 1% of it to spare. The budget is in joules: type 15 MJ as `15e6`.</source>
        <translation>Теперь цель — дремлющий эдмонтозавр. Один охотник идёт кратчайшим маршрутом, другой — маршрутом с наименьшей энергией. Задайте такой бюджет энергии, чтобы первый не дошёл, а второй пообедал, сохранив не более 1% бюджета. Бюджет задаётся в джоулях: 15 МДж вводите как `15e6`.</translation>
    </message>
</context>
<context>
    <name>11-debug-runge-kutta</name>
    <message>
        <source>A scheme with a slip in it still runs, and its curve still looks right. Only its order gives it away. You will:

- find the slip in three schemes, from the order condition that fails;
- see a slip hide on one equation and show on another;
- put each scheme right.</source>
        <translation>Метод с опиской всё равно работает, и его кривая выглядит верной. Выдаёт его только порядок. Вы:

- найдёте описку в трёх методах по нарушенному условию порядка;
- увидите, как описка прячется на одном уравнении и проявляется на другом;
- исправите каждый метод.</translation>
    </message>
    <message>
        <source>Each student has schemes of their own. The two-stage one has c₂ = c. The three-stage one is from Nyström&apos;s family, with c₃ = 2/3 and b = (1/4, 0, 3/4). The four-stage one has c₂ = c₃ = 1/2 and b₃ = m/6, and is the classical scheme at m = 2.</source>
        <translation>У каждого студента свои методы. У двухстадийного c₂ = c. Трёхстадийный взят из семейства Нюстрёма, с c₃ = 2/3 и b = (1/4, 0, 3/4). У четырёхстадийного c₂ = c₃ = 1/2 и b₃ = m/6; при m = 2 это классический метод.</translation>
    </message>
    <message>
        <source>Why does this slip cost a whole order?</source>
        <translation>Почему эта описка стоит целого порядка?</translation>
    </message>
    <message>
        <source>Compare the column *c* of the tableau with the sum of each row.</source>
        <translation>Сравните столбец *c* таблицы Бутчера с суммой каждой строки.</translation>
    </message>
    <message>
        <source>The point of `k2` lies ahead of *y*. At what time does it lie?</source>
        <translation>Точка для `k2` лежит впереди *y*. Какому времени она отвечает?</translation>
    </message>
    <message>
        <source>A scheme of order 2 has one slip in it. Which order do you expect the study to show?</source>
        <translation>В методе порядка 2 есть одна описка. Какой порядок, по-вашему, покажет исследование?</translation>
    </message>
    <message>
        <source>It must have two stages and order 2.</source>
        <translation>Нужны две стадии и порядок 2.</translation>
    </message>
    <message>
        <source>Its second slope must be taken at t + {c} h.</source>
        <translation>Второй наклон нужно брать в момент t + {c} h.</translation>
    </message>
    <message>
        <source>This scheme takes its second slope {c} of the way along the step, and should have order 2. The convergence study says otherwise.

Find the slip, and put it right. Keep the second slope where it is.</source>
        <translation>Этот метод берёт второй наклон, пройдя долю шага {c}, и должен иметь порядок 2. Исследование сходимости говорит другое.

Найдите описку и исправьте её. Второй наклон оставьте на прежнем месте.</translation>
    </message>
    <message>
        <source>Two stages</source>
        <translation>Две стадии</translation>
    </message>
    <message>
        <source>What does this tell you about the equations on which to test a program?</source>
        <translation>Что это говорит об уравнениях, на которых стоит проверять программу?</translation>
    </message>
    <message>
        <source>The equation is then `y&apos; = {a} - y^2`.</source>
        <translation>Уравнение станет таким: `y&apos; = {a} - y^2`.</translation>
    </message>
    <message>
        <source>Will the order stay as it was?</source>
        <translation>Останется ли порядок прежним?</translation>
    </message>
    <message>
        <source>Your equation is not y&apos; = {a} - y^2 yet.</source>
        <translation>Ваше уравнение пока не y&apos; = {a} - y^2.</translation>
    </message>
    <message>
        <source>The run is the faulty scheme of the last task. Change the equation so that it has no *t* in it: put `{a}` in the place of `{a} cos(2 t)`. Then read the largest error from the **Compare** tab, to two digits, and look at the order again.</source>
        <translation>В расчёте стоит ошибочный метод из прошлого задания. Измените уравнение так, чтобы в нём не было *t*: поставьте `{a}` вместо `{a} cos(2 t)`. Затем прочтите наибольшую погрешность на вкладке **Сравнение** с двумя значащими цифрами и снова посмотрите на порядок.</translation>
    </message>
    <message>
        <source>Where the slip hides</source>
        <translation>Где прячется описка</translation>
    </message>
    <message>
        <source>Which order condition failed, and why did the others not notice?</source>
        <translation>Какое условие порядка нарушилось и почему остальные ничего не заметили?</translation>
    </message>
    <message>
        <source>Open the **Step** tab, and follow each slope to where it is used.</source>
        <translation>Откройте вкладку **Шаг** и проследите, где используется каждый наклон.</translation>
    </message>
    <message>
        <source>One slope is worked out and never used.</source>
        <translation>Один наклон вычисляется, но нигде не используется.</translation>
    </message>
    <message>
        <source>Can a scheme have the right times and the right weights, and still lose order?</source>
        <translation>Может ли метод с верными временами и верными весами всё же потерять порядок?</translation>
    </message>
    <message>
        <source>It must have three stages and order 3.</source>
        <translation>Нужны три стадии и порядок 3.</translation>
    </message>
    <message>
        <source>Its second slope must be taken at t + h/{q}.</source>
        <translation>Второй наклон нужно брать в момент t + h/{q}.</translation>
    </message>
    <message>
        <source>This one should have order 3. Its times and its weights are right, and one name is wrong. Put it right.</source>
        <translation>Этот метод должен иметь порядок 3. Времена и веса у него верные, а одно имя — нет. Исправьте его.</translation>
    </message>
    <message>
        <source>Three stages, second order</source>
        <translation>Три стадии, второй порядок</translation>
    </message>
    <message>
        <source>Name the two slips, and the condition that showed each.</source>
        <translation>Назовите обе описки и условие, которое выдало каждую.</translation>
    </message>
    <message>
        <source>If *f* is constant, every scheme must give *y* + *h f*. What do the weights add up to?</source>
        <translation>Если *f* постоянна, любой метод должен дать *y* + *h f*. Чему равна сумма весов?</translation>
    </message>
    <message>
        <source>Each stage should use the slope of the stage before it.</source>
        <translation>Каждая стадия должна использовать наклон предыдущей.</translation>
    </message>
    <message>
        <source>What is the lowest order that two slips can leave?</source>
        <translation>Какой наименьший порядок может остаться после двух описок?</translation>
    </message>
    <message>
        <source>It does not converge at all.</source>
        <translation>Он вообще не сходится.</translation>
    </message>
    <message>
        <source>It must have four stages, and the weight {m}/6 for k3.</source>
        <translation>Нужны четыре стадии и вес {m}/6 у k3.</translation>
    </message>
    <message>
        <source>It must have order 4.</source>
        <translation>Нужен порядок 4.</translation>
    </message>
    <message>
        <source>This cousin of the classical scheme should have order 4, with the weight {m}/6 for `k3`. It has **two** slips. The first condition that fails points at one of them, and the other shows once that is mended.</source>
        <translation>Этот родственник классического метода должен иметь порядок 4 и вес {m}/6 у `k3`. В нём **две** описки. Первое нарушенное условие указывает на одну, а другая проявится, когда вы исправите первую.</translation>
    </message>
    <message>
        <source>Four stages, two slips</source>
        <translation>Четыре стадии, две описки</translation>
    </message>
    <message>
        <source>Halve the step, and check that the error falls as the order says. Use an equation that is not linear and has t in it, and a system too.</source>
        <translation>Уменьшить шаг вдвое и проверить, что погрешность падает так, как велит порядок. Взять нелинейное уравнение, в которое входит t, а также систему.</translation>
    </message>
    <message>
        <source>You have written a Runge–Kutta scheme in a program of your own. How will you test it?</source>
        <translation>Вы написали метод Рунге — Кутты в своей программе. Как вы его проверите?</translation>
    </message>
    <message>
        <source>The moral</source>
        <translation>Мораль</translation>
    </message>
    <message>
        <source>Debug this Runge–Kutta</source>
        <translation>Отладьте метод Рунге — Кутты</translation>
    </message>
</context>
<context>
    <name>12-own-program</name>
    <message>
        <source>Here you do the programming, in any language or in a spreadsheet, and hand in only what it prints. You will:

- program Euler&apos;s scheme and the classical Runge–Kutta scheme;
- carry them over to a system, and to a chase;
- have each table checked step by step, and be told what is wrong if anything is.</source>
        <translation>Здесь программируете вы, на любом языке или в электронной таблице, а сдаёте только вывод программы. Вы:

- запрограммируете метод Эйлера и классический метод Рунге — Кутты;
- перенесёте их на систему и на погоню;
- получите пошаговую проверку каждой таблицы и узнаете, что в ней не так.</translation>
    </message>
    <message>
        <source>A table earns its marks if every row is the asked scheme&apos;s step from the row before, and it has enough digits to prove that. The usual slips are a stage that keeps the old time in task 2, and x overwritten before the slope of y is taken in tasks 3 and 4.</source>
        <translation>Таблица получает баллы, если каждая строка — это шаг заданного метода из предыдущей строки, а цифр хватает, чтобы это доказать. Обычные описки: стадия со старым временем в задании 2 и x, перезаписанный до вычисления наклона y, в заданиях 3 и 4.</translation>
    </message>
    <message>
        <source>Your table is right, and yet it is not the solution. How far off is it, and why?</source>
        <translation>Ваша таблица верна, и всё же это не решение. Насколько она от него далека и почему?</translation>
    </message>
    <message>
        <source>Print the start first. Then repeat: work out the slope, update *y*, update *t*, and print.</source>
        <translation>Сначала напечатайте начальную точку. Затем повторяйте: вычислите наклон, обновите *y*, обновите *t*, напечатайте.</translation>
    </message>
    <message>
        <source>Count the steps with a whole number. A test such as `t &lt; 2` may stop one step early or late.</source>
        <translation>Считайте шаги целым числом. Проверка вида `t &lt; 2` может остановить цикл на шаг раньше или позже.</translation>
    </message>
    <message>
        <source>How many rows should your program print, with the start among them?</source>
        <translation>Сколько строк должна напечатать ваша программа, считая начальную?</translation>
    </message>
    <message>
        <source>Solve *y*′ = {a} sin 3*t* − *y*² from *y*(0) = {y0} up to *t* = 2, by **Euler&apos;s** scheme with *h* = 0.1.

Print *t* and *y* in every step, with at least 10 digits. Paste the output into the box beside this, just as it was printed.</source>
        <translation>Решите *y*′ = {a} sin 3*t* − *y*² от *y*(0) = {y0} до *t* = 2 методом **Эйлера** с *h* = 0.1.

Печатайте *t* и *y* на каждом шаге, не менее чем с 10 цифрами. Вставьте вывод в поле рядом как есть.</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Эйлер</translation>
    </message>
    <message>
        <source>Why does this table need more digits than Euler&apos;s, to prove that it is right?</source>
        <translation>Почему этой таблице нужно больше цифр, чем таблице Эйлера, чтобы доказать её верность?</translation>
    </message>
    <message>
        <source>Write *f* as a function of *t* and *y*, and call it four times.</source>
        <translation>Запишите *f* как функцию от *t* и *y* и вызовите её четыре раза.</translation>
    </message>
    <message>
        <source>**Tools ▸ Scheme editor** shows the scheme line by line.</source>
        <translation>**Сервис ▸ Редактор методов** показывает метод строка за строкой.</translation>
    </message>
    <message>
        <source>How many times smaller than Euler&apos;s will the error be?</source>
        <translation>Во сколько раз погрешность будет меньше, чем у Эйлера?</translation>
    </message>
    <message>
        <source>Solve the same problem, *y*′ = {a} sin 3*t* − *y*² from *y*(0) = {y0} up to *t* = 2, by the **classical Runge–Kutta** scheme with *h* = 0.1. Print at least 12 digits.</source>
        <translation>Решите ту же задачу, *y*′ = {a} sin 3*t* − *y*² от *y*(0) = {y0} до *t* = 2, **классическим методом Рунге — Кутты** с *h* = 0.1. Печатайте не менее 12 цифр.</translation>
    </message>
    <message>
        <source>Runge–Kutta</source>
        <translation>Рунге — Кутта</translation>
    </message>
    <message>
        <source>Why may *x* not be updated until the slope of *y* has been taken?</source>
        <translation>Почему нельзя обновлять *x*, пока не вычислен наклон *y*?</translation>
    </message>
    <message>
        <source>Each stage needs both slopes at one and the same point.</source>
        <translation>Каждой стадии нужны оба наклона в одной и той же точке.</translation>
    </message>
    <message>
        <source>What must change in your program, now that there are two variables?</source>
        <translation>Что нужно изменить в программе теперь, когда переменных две?</translation>
    </message>
    <message>
        <source>Prey *x* and predators *y* follow *x*′ = {b} *x* − *x y* and *y*′ = *x y* − *y*, from *x* = {x0} and *y* = 1. Solve up to *t* = 4 by **Heun&apos;s** scheme, with *h* = 0.2. Print *t*, *x* and *y* with at least 10 digits.</source>
        <translation>Жертвы *x* и хищники *y* подчиняются уравнениям *x*′ = {b} *x* − *x y* и *y*′ = *x y* − *y*, начиная с *x* = {x0} и *y* = 1. Решите их до *t* = 4 методом **Хойна** с *h* = 0.2. Печатайте *t*, *x* и *y* не менее чем с 10 цифрами.</translation>
    </message>
    <message>
        <source>A system</source>
        <translation>Система</translation>
    </message>
    <message>
        <source>Where does the rabbit have to be when you take the dog&apos;s slope?</source>
        <translation>Где должен быть кролик, когда вы вычисляете наклон для собаки?</translation>
    </message>
    <message>
        <source>The dog&apos;s slope is its speed times the vector to the rabbit, divided by the length of that vector.</source>
        <translation>Наклон для собаки — это её скорость, умноженная на вектор к кролику и делённая на длину этого вектора.</translation>
    </message>
    <message>
        <source>Work out that length once, before you change *x* or *y*.</source>
        <translation>Вычислите эту длину один раз, до того как менять *x* или *y*.</translation>
    </message>
    <message>
        <source>Will Euler&apos;s dog run inside or outside the true curve?</source>
        <translation>Собака Эйлера побежит внутри или снаружи истинной кривой?</translation>
    </message>
    <message>
        <source>A rabbit starts at the origin, and runs along the *y* axis at 1 m/s. A dog starts at ({d}, 0), and always runs straight at it, at {v} m/s. Follow the dog up to *t* = 0.6 s by **Euler&apos;s** scheme with *h* = 0.05 s. Print *t* and the dog&apos;s *x* and *y*, with at least 10 digits.</source>
        <translation>Кролик выбегает из начала координат и бежит вдоль оси *y* со скоростью 1 м/с. Собака стартует из ({d}, 0) и всё время бежит прямо на него со скоростью {v} м/с. Проследите за собакой до *t* = 0.6 с методом **Эйлера** с *h* = 0.05 с. Печатайте *t* и координаты собаки *x* и *y* не менее чем с 10 цифрами.</translation>
    </message>
    <message>
        <source>A chase</source>
        <translation>Погоня</translation>
    </message>
    <message>
        <source>Most slips leave a curve that looks right. They show in the order, or when one step is worked out again.</source>
        <translation>После большинства описок кривая выглядит верной. Они видны по порядку или при повторном расчёте одного шага.</translation>
    </message>
    <message>
        <source>Which slips did you make on the way, and would you have seen them in a plot?</source>
        <translation>Какие описки вы допустили по дороге и заметили бы вы их на графике?</translation>
    </message>
    <message>
        <source>The moral</source>
        <translation>Мораль</translation>
    </message>
    <message>
        <source>Bring your own program</source>
        <translation>Приходите со своей программой</translation>
    </message>
</context>
<context>
    <name>13-warehouse</name>
    <message>
        <source>A wall changes a chase&apos;s equations in mid-run. You will:

- work out a way round a building by hand, and check the solver against it;
- find how fast the fox must be, and what fatigue costs;
- see whether a scheme keeps its order when the equations switch.</source>
        <translation>Стена меняет уравнения погони прямо на ходу. Вы:

- вычислите путь в обход здания вручную и проверите по нему решатель;
- найдёте, какая скорость нужна лисе и чего стоит усталость;
- увидите, сохраняет ли метод порядок при переключении уравнений.</translation>
    </message>
    <message>
        <source>The rabbit runs straight away from the north-west corner, so the fox&apos;s whole way is three straight lines, and tasks 1 and 2 can be done by hand. In task 4 the fox&apos;s path curves before and after the wall.</source>
        <translation>Кролик бежит прямо от северо-западного угла, поэтому весь путь лисы — три отрезка, и задания 1 и 2 решаются вручную. В задании 4 путь лисы искривлён до стены и после неё.</translation>
    </message>
    <message>
        <source>euler</source>
        <translation>euler</translation>
    </message>
    <message>
        <source>heun</source>
        <translation>heun</translation>
    </message>
    <message>
        <source>rk4</source>
        <translation>rk4</translation>
    </message>
    <message>
        <source>Why has this run next to no error, whatever the scheme?</source>
        <translation>Почему у этого расчёта почти нет погрешности при любом методе?</translation>
    </message>
    <message>
        <source>The way is three straight lines.</source>
        <translation>Путь состоит из трёх отрезков.</translation>
    </message>
    <message>
        <source>That is the straight line, which goes through the warehouse.</source>
        <translation>Это прямая, а она проходит сквозь склад.</translation>
    </message>
    <message>
        <source>Where will the fox first see the rabbit?</source>
        <translation>Где лиса впервые увидит кролика?</translation>
    </message>
    <message>
        <source>The fox starts at ({x}, −{y}) and runs at {v} m/s. The warehouse has corners at (200, −400) and (200, 0), and behind it a rabbit sits at ({=200 + a}, {a}). A fox that cannot see its target takes the shortest way round.

How far does the fox run? Work it out from the corners, to four digits, and check it against the time of the capture.</source>
        <translation>Лиса стартует из ({x}, −{y}) и бежит со скоростью {v} м/с. Углы склада — (200, −400) и (200, 0), а за ним в точке ({=200 + a}, {a}) сидит кролик. Лиса, которая не видит цели, идёт в обход кратчайшим путём.

Какой путь пробежит лиса? Вычислите его по углам с четырьмя значащими цифрами и сверьте со временем поимки.</translation>
    </message>
    <message>
        <source>The way round</source>
        <translation>Путь в обход</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>How can you get this speed without trying any?</source>
        <translation>Как найти эту скорость без подбора?</translation>
    </message>
    <message>
        <source>How long does the rabbit need? How far must the fox run to the refuge?</source>
        <translation>Сколько времени нужно кролику? Какой путь у лисы до убежища?</translation>
    </message>
    <message>
        <source>Must the fox be about twice, three times or five times as fast as the rabbit?</source>
        <translation>Лиса должна быть быстрее кролика примерно вдвое, втрое или впятеро?</translation>
    </message>
    <message>
        <source>The rabbit gets away.</source>
        <translation>Кролик убегает.</translation>
    </message>
    <message>
        <source>The fox is faster than it needs to be.</source>
        <translation>Лиса быстрее, чем нужно.</translation>
    </message>
    <message>
        <source>Now the rabbit runs at {u} m/s for its refuge at (600, 400). Find the speed at which the fox catches it in the last 1% of that run.</source>
        <translation>Теперь кролик бежит со скоростью {u} м/с к убежищу в точке (600, 400). Найдите скорость, при которой лиса ловит его на последнем 1% этого пути.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>В последний миг</translation>
    </message>
    <message>
        <source>Solve s′ = u exp(−μ s) by separating the variables. Does it agree?</source>
        <translation>Решите s′ = u exp(−μ s) разделением переменных. Сходится ли ответ?</translation>
    </message>
    <message>
        <source>The table gives the tired rabbit&apos;s time. A fresh one needs its distance over its speed.</source>
        <translation>В таблице дано время усталого кролика. Свежему нужно расстояние, делённое на скорость.</translation>
    </message>
    <message>
        <source>That is the whole time, and not what fatigue adds.</source>
        <translation>Это всё время, а не прибавка от усталости.</translation>
    </message>
    <message>
        <source>Will a rabbit that tires like this always get there in the end?</source>
        <translation>Всегда ли кролик, который так устаёт, в конце концов добежит?</translation>
    </message>
    <message>
        <source>The fox rests, and the rabbit tires: after *s* metres its speed is {u} exp(−{mu} *s*) m/s. How many seconds does that add to its run? Give three digits.</source>
        <translation>Лиса отдыхает, а кролик устаёт: после *s* метров его скорость равна {u} exp(−{mu} *s*) м/с. На сколько секунд это удлиняет его бег? Дайте три значащие цифры.</translation>
    </message>
    <message>
        <source>A tired rabbit</source>
        <translation>Усталый кролик</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Первый</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Второй</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>Четвёртый</translation>
    </message>
    <message>
        <source>What would happen to the order if a step ran across a switch?</source>
        <translation>Что стало бы с порядком, если бы шаг перешагнул переключение?</translation>
    </message>
    <message>
        <source>Will the switches cost the scheme some of its order?</source>
        <translation>Отнимут ли переключения у метода часть порядка?</translation>
    </message>
    <message>
        <source>In this chase the fox loses sight of the rabbit, passes a corner, and sees it again. Each time, the solver ends a step at the very moment of the switch. Which order does the study show?</source>
        <translation>В этой погоне лиса теряет кролика из виду, огибает угол и снова его видит. Каждый раз решатель заканчивает шаг точно в момент переключения. Какой порядок показывает исследование?</translation>
    </message>
    <message>
        <source>Order round a corner</source>
        <translation>Порядок за углом</translation>
    </message>
    <message>
        <source>Treat each as an event: find its time within the step, stop there, and start again with the new equations.</source>
        <translation>Считать каждый событием: найти его время внутри шага, остановиться там и начать заново с новыми уравнениями.</translation>
    </message>
    <message>
        <source>You must program this chase yourself. How will you deal with the moments at which the fox&apos;s rule changes?</source>
        <translation>Вам нужно запрограммировать эту погоню. Как вы поступите с моментами, когда правило лисы меняется?</translation>
    </message>
    <message>
        <source>The moral</source>
        <translation>Мораль</translation>
    </message>
    <message>
        <source>The fox, the rabbit and the warehouse</source>
        <translation>Лиса, кролик и склад</translation>
    </message>
</context>
<context>
    <name>2-multistep-and-milne</name>
    <message>
        <source>Adams–Bashforth costs what Euler costs, and Milne twice that. The rest comes from old slopes.</source>
        <translation>Метод Адамса — Башфорта стоит столько же, сколько метод Эйлера, а метод Милна — вдвое больше. Остальное дают прежние наклоны.</translation>
    </message>
    <message>
        <source>Runge–Kutta buys its order with fresh evaluations and then forgets them. A multistep scheme keeps what it has paid for.

On this short chase Milne beats Adams–Bashforth by two digits. Promise that by the end it will lose.</source>
        <translation>Метод Рунге — Кутты платит за порядок новыми вычислениями, а потом забывает их. Многошаговый метод хранит то, за что заплатил.

В этой короткой погоне метод Милна точнее метода Адамса — Башфорта на две цифры. Пообещайте, что к концу лекции он проиграет.</translation>
    </message>
    <message>
        <source>Accuracy from memory</source>
        <translation>Точность по памяти</translation>
    </message>
    <message>
        <source>Go one and a half steps along the new slope, then half a step back along the old one.</source>
        <translation>Полтора шага вперёд по новому наклону, затем полшага назад по старому.</translation>
    </message>
    <message>
        <source>The two slopes show how the direction is turning. The weights 3/2 and −1/2 extrapolate that turn to the middle of the step.

Ask why the weights must add up to 1. If the slope never changed, any other sum would give the wrong speed.</source>
        <translation>Два наклона показывают, как поворачивает направление. Веса 3/2 и −1/2 экстраполируют этот поворот на середину шага.

Спросите, почему сумма весов должна равняться 1. При постоянном наклоне любая другая сумма дала бы неверную скорость.</translation>
    </message>
    <message>
        <source>Adams–Bashforth: continue the trend</source>
        <translation>Адамс — Башфорт: продолжить тенденцию</translation>
    </message>
    <message>
        <source>A long leap from three points back, then Simpson&apos;s rule from the point before this one.</source>
        <translation>Длинный прыжок из точки на три шага назад, затем формула Симпсона из предыдущей точки.</translation>
    </message>
    <message>
        <source>Watch where each chain of arrows starts. Neither starts at the present point.

The corrector reaches from y(n−1) to y(n+1). So the even points and the odd points form two chains, tied together only through their slopes. Keep that in mind.</source>
        <translation>Следите, откуда начинается каждая цепочка стрелок. Ни одна не выходит из текущей точки.

Коррекция идёт от y(n−1) к y(n+1). Поэтому чётные и нечётные точки образуют две цепочки, связанные только через наклоны. Запомним это.</translation>
    </message>
    <message>
        <source>Milne: predict, evaluate, correct</source>
        <translation>Милн: прогноз, вычисление, коррекция</translation>
    </message>
    <message>
        <source>Three Euler steps at the start cost a fourth-order scheme half of its order.</source>
        <translation>Три шага Эйлера в начале отнимают у метода четвёртого порядка половину порядка.</translation>
    </message>
    <message>
        <source>A scheme with a memory has none at t = 0, so a one-step scheme starts it. Each Euler step leaves an error of h squared, and no later step can take it out again.

The diagnosis under the chart comes from running the same steps again with a better starter. Its button makes the repair.</source>
        <translation>При t = 0 методу с памятью помнить нечего, поэтому его разгоняет одношаговый метод. Каждый шаг Эйлера оставляет погрешность порядка h в квадрате, и никакой последующий шаг её не уберёт.

Диагноз под графиком получен повтором тех же шагов с более точным разгоном. Кнопка рядом вносит исправление.</translation>
    </message>
    <message>
        <source>Someone has to take the first steps</source>
        <translation>Кто-то должен сделать первые шаги</translation>
    </message>
    <message>
        <source>A slow dog settles on an inner circle. Milne starts far more accurate, and then loses it.</source>
        <translation>Медленная собака выходит на внутреннюю окружность. Метод Милна вначале гораздо точнее, но потом теряет точность.</translation>
    </message>
    <message>
        <source>The true dog forgets where it started: any disturbance dies away. Adams–Bashforth&apos;s error levels off for that reason.

Milne&apos;s error climbs along a straight line, which on this scale means exponential growth. Shorten the step: the line drops, but it still climbs.</source>
        <translation>Истинная собака забывает, откуда стартовала: любое возмущение затухает. Поэтому погрешность метода Адамса — Башфорта перестаёт расти.

Погрешность метода Милна идёт вверх по прямой, что в этом масштабе означает экспоненциальный рост. Уменьшите шаг: прямая опустится, но будет расти по-прежнему.</translation>
    </message>
    <message>
        <source>A long chase</source>
        <translation>Долгая погоня</translation>
    </message>
    <message>
        <source>Take y′ = −y, magnified near zero. Even steps go one way and odd steps the other.</source>
        <translation>Возьмём y′ = −y и увеличим окрестность нуля. Чётные шаги уходят в одну сторону, нечётные — в другую.</translation>
    </message>
    <message>
        <source>A formula that reaches two steps back has two solutions. One follows the true decay. The other changes sign at every step, and for Simpson&apos;s rule it grows just when the true solution decays.

The starter&apos;s tiny error seeds it. It is there from the fourth step, hidden under the solution until that has decayed.</source>
        <translation>У формулы, уходящей на два шага назад, два решения. Одно следует истинному затуханию. Другое меняет знак на каждом шаге и для формулы Симпсона растёт как раз тогда, когда истинное решение затухает.

Его порождает крошечная погрешность разгона. Оно присутствует с четвёртого шага, но скрыто под решением, пока то не затухнет.</translation>
    </message>
    <message>
        <source>The hidden oscillation</source>
        <translation>Скрытые колебания</translation>
    </message>
    <message>
        <source>Shaded is stable. Milne&apos;s region does not reach the origin, so no step is short enough.</source>
        <translation>Закрашена область устойчивости. У метода Милна она не доходит до нуля, так что никакой малый шаг не спасёт.</translation>
    </message>
    <message>
        <source>For y′ = −y, the product hλ is simply −h, here −0.1. It lies inside Hamming&apos;s region and outside Milne&apos;s.

Drag the step up. The dot enters Milne&apos;s small island at 0.3 and leaves Hamming&apos;s region at 0.5: Milne is stable only for steps too long to be accurate.</source>
        <translation>Для y′ = −y произведение hλ равно просто −h, здесь −0.1. Оно лежит внутри области метода Хэмминга и вне области метода Милна.

Увеличивайте шаг ползунком. При 0.3 точка входит в островок метода Милна, а при 0.5 покидает область метода Хэмминга: метод Милна устойчив лишь при шагах, слишком длинных для хорошей точности.</translation>
    </message>
    <message>
        <source>Unstable for small steps</source>
        <translation>Неустойчив при малых шагах</translation>
    </message>
    <message>
        <source>Start the corrector mostly from the present point, and the two chains are tied together.</source>
        <translation>Начнём коррекцию в основном из текущей точки — и две цепочки окажутся связаны.</translation>
    </message>
    <message>
        <source>Hamming keeps Milne&apos;s predictor and changes the corrector. It starts out a little less accurate, and stays where it started.

The lesson: order describes one step, and stability describes what many steps do to an error. A scheme needs both.</source>
        <translation>Хэмминг сохраняет прогноз Милна и меняет коррекцию. Вначале его метод чуть менее точен, зато точность не падает.

Вывод: порядок описывает один шаг, а устойчивость — то, что делают с погрешностью многие шаги. Методу нужно и то и другое.</translation>
    </message>
    <message>
        <source>Hamming&apos;s cure</source>
        <translation>Лекарство Хэмминга</translation>
    </message>
    <message>
        <source>Multistep schemes and Milne&apos;s hidden oscillation</source>
        <translation>Многошаговые методы и скрытые колебания метода Милна</translation>
    </message>
</context>
<context>
    <name>3-why-the-raptor-missed</name>
    <message>
        <source>Take an Euler step, test whether any raptor is within 20 cm, and repeat.</source>
        <translation>Делаем шаг Эйлера, проверяем, нет ли раптора в пределах 20 см, и повторяем.</translation>
    </message>
    <message>
        <source>The human runs at 6 m/s. The wounded raptor makes 10 m/s and the others 15. The program says 1.40 s and the exact answer is 1.3895 s, so all seems well.

Press Space to play it, and let the hall choose a heading.</source>
        <translation>Человек бежит со скоростью 6 м/с. Скорость раненого раптора — 10 м/с, остальных — 15. Программа даёт 1.40 с, точный ответ — 1.3895 с, так что с виду всё хорошо.

Нажмите пробел, чтобы показать погоню, и предложите залу выбрать курс.</translation>
    </message>
    <message>
        <source>Three raptors and a simple program</source>
        <translation>Три раптора и простая программа</translation>
    </message>
    <message>
        <source>Ten times the steps, and a capture radius of 0.01 mm. No raptor ever arrives.</source>
        <translation>Вдесятеро больше шагов и радиус поимки 0.01 мм. Ни один раптор не добегает.</translation>
    </message>
    <message>
        <source>Every raptor is faster than the human, so this cannot be true. Yet the error, on the right, is under half a centimetre right up to the true capture. The integration is not what failed.

Ask what else the program does. Then widen the radius until the capture comes back.</source>
        <translation>Каждый раптор быстрее человека, так что этого не может быть. Но погрешность (справа) меньше полусантиметра вплоть до истинной поимки. Подвело не интегрирование.

Спросите, что ещё делает программа. Затем увеличивайте радиус, пока поимка не вернётся.</translation>
    </message>
    <message>
        <source>Ask for more, and the human gets away</source>
        <translation>Потребуем большего — и человек убежит</translation>
    </message>
    <message>
        <source>One step is 10 mm long, and the target is 0.02 mm wide.</source>
        <translation>Длина шага — 10 мм, а ширина цели — 0.02 мм.</translation>
    </message>
    <message>
        <source>The raptor aims correctly and runs right through the human. The test is made only at the ends of the step, and both are outside the radius.

Use the down arrow to see the next steps. The raptor turns, overshoots again, and goes on doing so.</source>
        <translation>Раптор целится верно и пробегает человека насквозь. Проверка делается только в концах шага, а оба они вне радиуса.

Стрелкой вниз покажите следующие шаги. Раптор разворачивается, снова проскакивает, и так без конца.</translation>
    </message>
    <message>
        <source>The step that jumps over the human</source>
        <translation>Шаг, который перепрыгивает человека</translation>
    </message>
    <message>
        <source>One step more in a million changes who catches the human, and when.</source>
        <translation>Один лишний шаг на миллион меняет то, кто и когда поймает человека.</translation>
    </message>
    <message>
        <source>With a million steps the answer is 1.43569 s, which looks like convergence. But a step is still ten times the radius, so landing inside it is luck.

A result that changes when the input hardly does is the sign to look for.</source>
        <translation>При миллионе шагов ответ — 1.43569 с, и это похоже на сходимость. Но шаг всё ещё вдесятеро больше радиуса, так что попасть внутрь — дело случая.

Вот на что надо обращать внимание: результат меняется, хотя исходные данные почти те же.</translation>
    </message>
    <message>
        <source>1,000,000 steps</source>
        <translation>1 000 000 шагов</translation>
    </message>
    <message>
        <source>1,000,001 steps</source>
        <translation>1 000 001 шаг</translation>
    </message>
    <message>
        <source>1,000,002 steps</source>
        <translation>1 000 002 шага</translation>
    </message>
    <message>
        <source>A million steps, and luck</source>
        <translation>Миллион шагов и везение</translation>
    </message>
    <message>
        <source>A faster dog, straight behind. Runge–Kutta&apos;s last trial point is past the rabbit, and looks back.</source>
        <translation>Собака быстрее и бежит прямо сзади. Последняя пробная точка метода Рунге — Кутты лежит за кроликом и смотрит назад.</translation>
    </message>
    <message>
        <source>Three slopes point forwards and one backwards. With weights 1, 2, 2 and 1 the dog makes two thirds of its speed, which is exactly the rabbit&apos;s. It stays 3 cm behind for ever.

This path never comes near the rabbit, so searching between its points would find nothing either.</source>
        <translation>Три наклона направлены вперёд, один — назад. С весами 1, 2, 2 и 1 собака развивает две трети своей скорости, а это в точности скорость кролика. Она навсегда остаётся в 3 см позади.

Эта траектория нигде не подходит к кролику, так что и поиск между её точками ничего бы не дал.</translation>
    </message>
    <message>
        <source>A better scheme does not help</source>
        <translation>Более точный метод не помогает</translation>
    </message>
    <message>
        <source>A sideways error decays at the rate speed over gap, and the gap goes to zero.</source>
        <translation>Поперечная погрешность затухает с показателем «скорость, делённая на расстояние», а расстояние стремится к нулю.</translation>
    </message>
    <message>
        <source>Press Space, and watch h times the eigenvalue slide left as the gap closes. However short the step, it leaves the region before the dog arrives.

So the last moments of a chase need steps that shrink with the gap.</source>
        <translation>Нажмите пробел и смотрите, как по мере сближения произведение h на собственное значение уходит влево. Как бы мал ни был шаг, оно покинет область раньше, чем собака добежит.

Значит, в последние мгновения погони шаг должен уменьшаться вместе с расстоянием.</translation>
    </message>
    <message>
        <source>Near capture, every explicit scheme is unstable</source>
        <translation>Вблизи поимки любой явный метод неустойчив</translation>
    </message>
    <message>
        <source>When a step could reach the target, look ahead with an accurate scheme.</source>
        <translation>Если шаг может достичь цели, заглянем вперёд точным методом.</translation>
    </message>
    <message>
        <source>The scheme takes its own steps for as long as they are safe. The last, dotted stretch is found with steps that shrink with the gap.

Now a thousand steps are enough for any radius, even zero, and the error in the time is the scheme&apos;s own. Switch capture back to step ends to see the miss return.</source>
        <translation>Метод делает собственные шаги, пока это безопасно. Последний, пунктирный участок проходится шагами, которые уменьшаются вместе с расстоянием.

Теперь тысячи шагов хватает при любом радиусе, даже нулевом, а погрешность времени — это погрешность самого метода. Верните для поимки значение «В концах шагов», и промах повторится.</translation>
    </message>
    <message>
        <source>Locate the capture</source>
        <translation>Локализуем поимку</translation>
    </message>
    <message>
        <source>The distance from the centre is how long you last. The best heading is where two raptors tie.</source>
        <translation>Расстояние от центра — время, которое вы продержитесь. Лучший курс — тот, при котором два раптора добегают вместе.</translation>
    </message>
    <message>
        <source>With capture located, survival is a function that can be trusted, and so optimised. Its peak is a corner, where one raptor&apos;s curve crosses another&apos;s, so a method that looks for a zero derivative would fail.

The answer is 34° from the wounded raptor, for 1.52 s. Click the peak to open that chase.</source>
        <translation>Когда поимка локализуется, время жизни — функция, которой можно верить, а значит, её можно оптимизировать. Её максимум — излом, где пересекаются кривые двух рапторов, поэтому метод, ищущий нуль производной, не сработал бы.

Ответ: 34° от раненого раптора, 1.52 с. Щёлкните по максимуму, чтобы открыть эту погоню.</translation>
    </message>
    <message>
        <source>So which way should you run?</source>
        <translation>Так куда же бежать?</translation>
    </message>
    <message>
        <source>Why the raptor missed</source>
        <translation>Почему раптор промахнулся</translation>
    </message>
</context>
<context>
    <name>4-guidance-laws</name>
    <message>
        <source>This raptor is Euler&apos;s, and looks up only twice a second. Can you dodge it?</source>
        <translation>Это раптор Эйлера: он поднимает голову лишь дважды в секунду. Сможете увернуться?</translation>
    </message>
    <message>
        <source>Press Run!, and hand the mouse to a volunteer. The raptor makes 10 m/s against 6, so running straight is hopeless. But it keeps one direction for a whole step, and a late turn sends it past. The picture has one such run.</source>
        <translation>Нажмите «Бежать!» и отдайте мышь добровольцу. У раптора 10 м/с против 6, так что бежать прямо безнадёжно. Но весь шаг он держит одно направление, и после позднего поворота проносится мимо. На рисунке один такой забег.</translation>
    </message>
    <message>
        <source>Run for your life</source>
        <translation>Спасайтесь бегством</translation>
    </message>
    <message>
        <source>With the same step, this raptor looks four times, and it is not fooled.</source>
        <translation>При том же шаге этот раптор смотрит четыре раза, и его не провести.</translation>
    </message>
    <message>
        <source>Let the volunteer try again. What they dodged was the scheme&apos;s error, and not the raptor. For the rest of the hour the scheme is accurate, and the question is where to aim.</source>
        <translation>Пусть доброволец попробует ещё раз. Увернуться удалось от погрешности метода, а не от раптора. Дальше метод точен, и вопрос в том, куда целиться.</translation>
    </message>
    <message>
        <source>The same run, against Runge–Kutta</source>
        <translation>Тот же забег против Рунге — Кутты</translation>
    </message>
    <message>
        <source>The fox heads for where the hare is. The line of sight keeps turning.</source>
        <translation>Лиса бежит туда, где заяц сейчас. Линия визирования всё время поворачивается.</translation>
    </message>
    <message>
        <source>Every chase of this kind ends from straight behind. Ask the hall how the fox could do better.</source>
        <translation>Любая такая погоня кончается точно сзади. Спросите зал, как лисе действовать лучше.</translation>
    </message>
    <message>
        <source>Pure pursuit</source>
        <translation>Чистая погоня</translation>
    </message>
    <message>
        <source>The fox heads a fixed angle ahead of the hare. Which angle is best?</source>
        <translation>Лиса целится на постоянный угол впереди зайца. Какой угол лучший?</translation>
    </message>
    <message>
        <source>Take guesses, and try them. The best is 30°, whose sine is the ratio of the speeds. The path is then straight.</source>
        <translation>Соберите догадки и проверьте их. Лучший угол — 30°: его синус равен отношению скоростей. Тогда путь прямой.</translation>
    </message>
    <message>
        <source>Aim ahead</source>
        <translation>Цельтесь с упреждением</translation>
    </message>
    <message>
        <source>The lines of sight stay parallel, and the two meet on the Apollonius circle.</source>
        <translation>Линии визирования остаются параллельными, а встреча происходит на окружности Аполлония.</translation>
    </message>
    <message>
        <source>Sailors know this as the sign of a collision. The circle holds every place that both can reach at the same time, so the meeting is on it whichever way the hare runs. But this fox must know the hare&apos;s velocity.</source>
        <translation>Моряки знают это как признак столкновения. На окружности лежат все точки, куда оба успевают одновременно, поэтому встреча будет на ней, куда бы ни бежал заяц. Но эта лиса должна знать его скорость.</translation>
    </message>
    <message>
        <source>Constant bearing</source>
        <translation>Постоянный пеленг</translation>
    </message>
    <message>
        <source>The fox turns a few times as fast as the line of sight does.</source>
        <translation>Лиса поворачивает в несколько раз быстрее линии визирования.</translation>
    </message>
    <message>
        <source>It needs to see only the line of sight. A gain of 1 is pure pursuit, and a high gain soon finds the constant bearing. Missiles use 3 to 5.</source>
        <translation>Ей нужно видеть только линию визирования. Коэффициент 1 — это чистая погоня, а при большом быстро устанавливается постоянный пеленг. У ракет он от 3 до 5.</translation>
    </message>
    <message>
        <source>Proportional navigation</source>
        <translation>Пропорциональная навигация</translation>
    </message>
    <message>
        <source>The straighter the path, the sooner the capture.</source>
        <translation>Чем прямее путь, тем раньше поимка.</translation>
    </message>
    <message>
        <source>No law can beat the interceptor, since a straight line is the shortest way to the meeting.</source>
        <translation>Перехват не обгонит ни один закон: прямая — кратчайший путь к месту встречи.</translation>
    </message>
    <message>
        <source>Pure</source>
        <translation>Чистая</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Упреждение</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Перехват</translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation>Пропорциональная</translation>
    </message>
    <message>
        <source>Four laws side by side</source>
        <translation>Четыре закона рядом</translation>
    </message>
    <message>
        <source>The walker stays inside the car&apos;s turning circle, and speed is no help.</source>
        <translation>Пешеход держится внутри круга разворота машины, и скорость ей не помогает.</translation>
    </message>
    <message>
        <source>Shrink the turn radius until the walker is caught. Isaacs showed that the car should first drive away, and then come round. This is where guidance ends and differential games begin.</source>
        <translation>Уменьшайте радиус разворота, пока пешехода не поймают. Айзекс показал, что машине нужно сначала отъехать, а потом развернуться. Здесь кончается наведение и начинаются дифференциальные игры.</translation>
    </message>
    <message>
        <source>A hunter that cannot turn</source>
        <translation>Охотник, который не может повернуть</translation>
    </message>
    <message>
        <source>Guidance laws</source>
        <translation>Законы наведения</translation>
    </message>
</context>
<context>
    <name>5-stiffness</name>
    <message>
        <source>When the step is limited by something that is no longer there</source>
        <translation>Когда шаг ограничен тем, чего уже нет</translation>
    </message>
    <message>
        <source>Ask the hall what should decide the length of a step. Most will say the accuracy that is wanted.</source>
        <translation>Спросите зал, от чего должна зависеть длина шага. Большинство ответит: от нужной точности.</translation>
    </message>
    <message>
        <source>Stiff equations</source>
        <translation>Жёсткие уравнения</translation>
    </message>
    <message>
        <source>The solution falls onto a slow curve close to $\cos t$ within about $\frac{1}{k}$, and then stays there.</source>
        <translation>Примерно за $\frac{1}{k}$ решение выходит на медленную кривую, близкую к $\cos t$, и остаётся на ней.</translation>
    </message>
    <message>
        <source>After the first few steps nothing happens quickly, so a long step ought to do. Drag k to show that only the first moments depend on it.</source>
        <translation>После первых шагов ничего не меняется быстро, так что должен годиться длинный шаг. Подвигайте k и покажите, что от него зависят лишь первые мгновения.</translation>
    </message>
    <message>
        <source>A harmless equation</source>
        <translation>Безобидное уравнение</translation>
    </message>
    <message>
        <source>Euler overshoots the slow curve, and each overshoot is larger than the last.</source>
        <translation>Метод Эйлера проскакивает медленную кривую, и с каждым разом всё дальше.</translation>
    </message>
    <message>
        <source>Drag the step down through 0.04, and back up. Nothing in the solution hints at that number.

The arrow says how far the run goes. Click Fit all runs to show that it grows by the same factor in every step.</source>
        <translation>Уменьшите шаг ниже 0,04 и верните обратно. В самом решении на это число ничто не намекает.

Стрелка говорит, как далеко уходит расчёт. Нажмите «Вместить все», чтобы показать, что на каждом шаге он растёт в одно и то же число раз.</translation>
    </message>
    <message>
        <source>Lengthen the step</source>
        <translation>Удлиним шаг</translation>
    </message>
    <message>
        <source>Near the slow curve, the gap to it obeys $y&apos; = \lambda y$ with $\lambda = -k$. One step of Euler gives

$$y_{n+1} = (1 + h\lambda)\, y_n, \qquad y_n = (1 + h\lambda)^n y_0.$$

- The true gap shrinks by $e^{h\lambda}$ in each step, whatever $h$ is.
- Euler&apos;s shrinks only if $|1 + h\lambda| &lt; 1$, which means $h &lt; \frac{2}{k}$.
- So **stability**, and not accuracy, limits the step.</source>
        <translation>Вблизи медленной кривой отклонение от неё подчиняется уравнению $y&apos; = \lambda y$, где $\lambda = -k$. Шаг метода Эйлера даёт

$$y_{n+1} = (1 + h\lambda)\, y_n, \qquad y_n = (1 + h\lambda)^n y_0.$$

- Истинное отклонение за шаг умножается на $e^{h\lambda}$ и убывает при любом $h$.
- У Эйлера оно убывает, только если $|1 + h\lambda| &lt; 1$, то есть $h &lt; \frac{2}{k}$.
- Значит, шаг ограничивает **устойчивость**, а не точность.</translation>
    </message>
    <message>
        <source>Work out the factor for the last scene: 1 − 0.05 × 50 = −1.5.</source>
        <translation>Вычислите множитель для прошлой сцены: 1 − 0,05 × 50 = −1,5.</translation>
    </message>
    <message>
        <source>Why: the test equation</source>
        <translation>Причина: модельное уравнение</translation>
    </message>
    <message>
        <source>Euler is stable while $h\lambda$ lies in the disc $|1 + h\lambda| \le 1$.</source>
        <translation>Метод Эйлера устойчив, пока $h\lambda$ лежит в круге $|1 + h\lambda| \le 1$.</translation>
    </message>
    <message>
        <source>Drag the step, and watch the run settle at the very moment when the mark enters the disc.</source>
        <translation>Меняйте шаг и смотрите: расчёт успокаивается ровно тогда, когда метка входит в круг.</translation>
    </message>
    <message>
        <source>The region of stability</source>
        <translation>Область устойчивости</translation>
    </message>
    <message>
        <source>Backward Euler multiplies the gap by $\frac{1}{1 - h\lambda}$, which is below 1 for every step.</source>
        <translation>Неявный метод Эйлера умножает отклонение на $\frac{1}{1 - h\lambda}$, а это меньше 1 при любом шаге.</translation>
    </message>
    <message>
        <source>Its region is the outside of a disc, so it holds the whole left half of the plane. The price is an equation to solve in every step.</source>
        <translation>Его область лежит вне круга и содержит всю левую полуплоскость. Платить приходится решением уравнения на каждом шаге.</translation>
    </message>
    <message>
        <source>Take the slope at the far end</source>
        <translation>Возьмём наклон в конце шага</translation>
    </message>
    <message>
        <source>As $h\lambda \to -\infty$, the factor $\frac{1 + h\lambda/2}{1 - h\lambda/2}$ of the trapezoidal rule tends to $-1$, so it rings.</source>
        <translation>При $h\lambda \to -\infty$ множитель $\frac{1 + h\lambda/2}{1 - h\lambda/2}$ метода трапеций стремится к $-1$, и решение колеблется.</translation>
    </message>
    <message>
        <source>Raise k, and the ringing lasts longer. A scheme whose factor tends to 0, as backward Euler&apos;s does, is called L-stable.</source>
        <translation>Увеличьте k, и колебания продлятся дольше. Схему, у которой множитель стремится к 0, как у неявного метода Эйлера, называют L-устойчивой.</translation>
    </message>
    <message>
        <source>Stable is not the same as damped</source>
        <translation>Устойчивость ещё не затухание</translation>
    </message>
    <message>
        <source>The solution is smooth. The explicit scheme still creeps along the edge of its region.</source>
        <translation>Решение гладкое. Но явная схема всё равно ползёт вдоль границы своей области.</translation>
    </message>
    <message>
        <source>Compare the numbers of evaluations in the table. Both schemes were asked for the same accuracy.</source>
        <translation>Сравните числа вычислений в таблице. От обеих схем требовалась одна и та же точность.</translation>
    </message>
    <message>
        <source>A real case: three reactions</source>
        <translation>Настоящая задача: три реакции</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Жёсткость</translation>
    </message>
</context>
<context>
    <name>ab2</name>
    <message>
        <source>Second order for Euler&apos;s price of one evaluation, by reusing the last slope.</source>
        <translation>Второй порядок по цене метода Эйлера — одно вычисление на шаг — благодаря предыдущему наклону.</translation>
    </message>
    <message>
        <source>AB2</source>
        <translation>AB2</translation>
    </message>
    <message>
        <source>Adams–Bashforth 2</source>
        <translation>Адамс — Башфорт 2</translation>
    </message>
</context>
<context>
    <name>ab3</name>
    <message>
        <source>For costly right-hand sides and smooth solutions. It needs shorter steps than AB2 to stay stable.</source>
        <translation>Для дорогих правых частей и гладких решений. Для устойчивости нужен меньший шаг, чем у AB2.</translation>
    </message>
    <message>
        <source>AB3</source>
        <translation>AB3</translation>
    </message>
    <message>
        <source>Adams–Bashforth 3</source>
        <translation>Адамс — Башфорт 3</translation>
    </message>
</context>
<context>
    <name>ab4</name>
    <message>
        <source>RK4&apos;s order at a quarter of its cost, but with a small stability region and a need for a good starter.</source>
        <translation>Порядок RK4 вчетверо дешевле, но область устойчивости мала и нужен хороший разгон.</translation>
    </message>
    <message>
        <source>AB4</source>
        <translation>AB4</translation>
    </message>
    <message>
        <source>Adams–Bashforth 4</source>
        <translation>Адамс — Башфорт 4</translation>
    </message>
</context>
<context>
    <name>abm4</name>
    <message>
        <source>The safe multistep choice: one more evaluation than AB4 buys a far smaller error and four times its stable step.</source>
        <translation>Надёжный многошаговый метод: одно лишнее вычисление по сравнению с AB4 даёт намного меньшую погрешность и вчетверо больший устойчивый шаг.</translation>
    </message>
    <message>
        <source>ABM4</source>
        <translation>ABM4</translation>
    </message>
    <message>
        <source>Adams–Bashforth–Moulton 4</source>
        <translation>Адамс — Башфорт — Моултон 4</translation>
    </message>
</context>
<context>
    <name>adams</name>
    <message>
        <source>For smooth problems whose slopes are costly: two evaluations a step, at the order and the step that it chooses.</source>
        <translation>Для гладких задач с дорогими наклонами: два вычисления за шаг, порядок и шаг метод выбирает сам.</translation>
    </message>
    <message>
        <source>Adams</source>
        <translation>Адамс</translation>
    </message>
    <message>
        <source>Adams, variable order</source>
        <translation>Адамс, переменный порядок</translation>
    </message>
</context>
<context>
    <name>arena</name>
    <message>
        <source>p′ = v exp(−μ s) (cos θ, sin θ) + c(t, p)</source>
        <translation>p′ = v exp(−μ s) (cos θ, sin θ) + c(t, p)</translation>
    </message>
    <message>
        <source>s′ = v exp(−μ s),  |θ′| ≤ s′/R</source>
        <translation>s′ = v exp(−μ s),  |θ′| ≤ s′/R</translation>
    </message>
    <message>
        <source>p (agent), v (speed), μ (fatigue), s (distance run), θ (heading), R (turn radius), c (drift)</source>
        <translation>p (участник), v (скорость), μ (усталость), s (пройденный путь), θ (курс), R (радиус разворота), c (снос)</translation>
    </message>
    <message>
        <source>Any number of agents in the plane, each with its own guidance law, among obstacles that block movement and sight. The first capture ends the run.</source>
        <translation>Любое число участников на плоскости, каждый со своим законом наведения, среди препятствий для движения и обзора. Первая поимка завершает расчёт.</translation>
    </message>
    <message>
        <source>Letters, digits and underscores.</source>
        <translation>Буквы, цифры и подчёркивания.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Add an agent</source>
        <translation>Добавить участника</translation>
    </message>
    <message>
        <source>Outside every obstacle.</source>
        <translation>Вне всех препятствий.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>A number, or a formula in t.</source>
        <translation>Число или формула от t.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>м/с</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Напрямик</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>По точкам</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>Pure pursuit</source>
        <translation>Чистая погоня</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Упреждение</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Перехват</translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation>Пропорциональная</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Бегство</translation>
    </message>
    <message>
        <source>Where it heads.</source>
        <translation>Куда он направляется.</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>Закон</translation>
    </message>
    <message>
        <source>Point at a target</source>
        <translation>Указать цель</translation>
    </message>
    <message>
        <source>The agent that it hunts.</source>
        <translation>Участник, за которым он охотится.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Its first heading, anticlockwise from the x axis. Under the law Formula, it is a formula in t, x, y and others&apos; places, such as hare.x.</source>
        <translation>Начальный курс, против часовой стрелки от оси x. При законе «Формула» это формула от t, x, y и чужих координат, например hare.x.</translation>
    </message>
    <message>
        <source>by its law</source>
        <translation>по закону</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Курс</translation>
    </message>
    <message>
        <source>Draw a path</source>
        <translation>Нарисовать путь</translation>
    </message>
    <message>
        <source>It heads for each in turn. If it is hunted, the last is its refuge.</source>
        <translation>Он идёт к каждой по очереди. Если за ним охотятся, последняя — его убежище.</translation>
    </message>
    <message>
        <source>How far anticlockwise of its target it heads.</source>
        <translation>На сколько против часовой стрелки от цели он держит курс.</translation>
    </message>
    <message>
        <source>It turns so many times as fast as the line of sight.</source>
        <translation>Во столько раз быстрее линии визирования он поворачивает.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Коэффициент</translation>
    </message>
    <message>
        <source>Of its tightest turn. With 0 it turns at once.</source>
        <translation>Самого крутого поворота. При 0 он поворачивает мгновенно.</translation>
    </message>
    <message>
        <source>Turn radius</source>
        <translation>Радиус разворота</translation>
    </message>
    <message>
        <source>Its speed is multiplied by exp(−μ s), where μ is this and s is the distance that it has run.</source>
        <translation>Скорость умножается на exp(−μ s), где μ — это число, а s — пройденный путь.</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Усталость</translation>
    </message>
    <message>
        <source>1/m</source>
        <translation>1/м</translation>
    </message>
    <message>
        <source>A current or a turntable that carries it: two formulas in x, y and t.</source>
        <translation>Течение или вращающийся пол, который его несёт: две формулы от x, y и t.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Снос</translation>
    </message>
    <message>
        <source>Each has a name, a start, a speed and a law. One with a target hunts it.</source>
        <translation>У каждого есть имя, старт, скорость и закон. Тот, у кого есть цель, охотится за ней.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Участники</translation>
    </message>
    <message>
        <source>Draw a wall</source>
        <translation>Нарисовать стену</translation>
    </message>
    <message>
        <source>Its corners, in order.</source>
        <translation>Его вершины по порядку.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Draw a disc</source>
        <translation>Нарисовать круг</translation>
    </message>
    <message>
        <source>Of a disc.</source>
        <translation>Для круга.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Each is a polygon, or a disc with a centre and a radius. They block movement and sight.</source>
        <translation>Каждое — многоугольник или круг с центром и радиусом. Они преграждают путь и обзор.</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Препятствия</translation>
    </message>
    <message>
        <source>The gap at which a target is caught.</source>
        <translation>Расстояние, на котором цель поймана.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <translation>Радиус поимки</translation>
    </message>
    <message>
        <source>Sight lines</source>
        <translation>Линии визирования</translation>
    </message>
    <message>
        <source>Turning circles</source>
        <translation>Круги разворота</translation>
    </message>
    <message>
        <source>Apollonius circle</source>
        <translation>Окружность Аполлония</translation>
    </message>
    <message>
        <source>Lines that explain the chase. They do not change it.</source>
        <translation>Линии, поясняющие погоню. На неё они не влияют.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Pairs of a time and the heading in degrees that the prey takes then. It replaces the prey&apos;s own way.</source>
        <translation>Пары из времени и курса в градусах, который жертва берёт в этот момент. Заменяет её собственный путь.</translation>
    </message>
    <message>
        <source>Steered track</source>
        <translation>Ваш трек</translation>
    </message>
    <message>
        <source>Bouguer&apos;s chase (1732). The fox is twice as fast, and catches the hare at 16/3 s.</source>
        <translation>Погоня Бугера (1732). Лиса вдвое быстрее и ловит зайца через 16/3 с.</translation>
    </message>
    <message>
        <source>Fox and hare</source>
        <translation>Лиса и заяц</translation>
    </message>
    <message>
        <source>A coursework problem. The fox loses sight of the rabbit behind a warehouse, and both tire.</source>
        <translation>Задача из курсовой работы. Лиса теряет кролика из виду за складом, и оба устают.</translation>
    </message>
    <message>
        <source>Fox, rabbit and warehouse</source>
        <translation>Лиса, кролик и склад</translation>
    </message>
    <message>
        <source>After Shneydor (1998). Pure pursuit takes 16/3 s, and no law beats the interceptor&apos;s 8/√3 s.</source>
        <translation>По Шнейдору (1998). Чистая погоня длится 16/3 с, и ни один закон не быстрее перехвата с его 8/√3 с.</translation>
    </message>
    <message>
        <source>Four guidance laws</source>
        <translation>Четыре закона наведения</translation>
    </message>
    <message>
        <source>Gardner (1965). She dashes for the shore, and the monster runs round it. He needs 4.6033 times her speed.</source>
        <translation>Гарднер (1965). Она гребёт к берегу, а чудовище бежит вдоль него. Ему нужна скорость в 4.6033 раза больше.</translation>
    </message>
    <message>
        <source>The lady in the lake</source>
        <translation>Девушка на озере</translation>
    </message>
    <message>
        <source>Isaacs (1965). The walker keeps inside the car&apos;s turning circle, so the car only laps it, once in π s.</source>
        <translation>Айзекс (1965). Пешеход держится внутри круга разворота, и машина лишь объезжает его, за π с круг.</translation>
    </message>
    <message>
        <source>The homicidal chauffeur</source>
        <translation>Шофёр-убийца</translation>
    </message>
    <message>
        <source>Hathaway (1920). A dog at 0.8 of the duck&apos;s speed ends on a circle of radius 0.8, and 0.6 behind.</source>
        <translation>Хэтэуэй (1920). Собака со скоростью 0.8 от утиной выходит на окружность радиуса 0.8 и отстаёт на 0.6.</translation>
    </message>
    <message>
        <source>The dog and the duck</source>
        <translation>Собака и утка</translation>
    </message>
    <message>
        <source>Huygens (1693). A watch on a chain of length 1 follows the curve (t − tanh t, 1/cosh t).</source>
        <translation>Гюйгенс (1693). Часы на цепочке длины 1 идут по кривой (t − tanh t, 1/cosh t).</translation>
    </message>
    <message>
        <source>The tractrix</source>
        <translation>Трактриса</translation>
    </message>
    <message>
        <source>After Nahin (2007). The floor carries the beetle round as it walks towards the crumb, and it comes to rest at (1/2, √3/2).</source>
        <translation>По Нахину (2007). Пол несёт жука по кругу, пока тот ползёт к крошке, и жук замирает в точке (1/2, √3/2).</translation>
    </message>
    <message>
        <source>The turntable</source>
        <translation>Вращающийся пол</translation>
    </message>
    <message>
        <source>Build a chase with the tools above the chart.</source>
        <translation>Постройте погоню инструментами над графиком.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пустая</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Арена</translation>
    </message>
</context>
<context>
    <name>backward-euler</name>
    <message>
        <source>For stiff problems where damping matters more than accuracy. It also damps oscillations that should last.</source>
        <translation>Для жёстких задач, где затухание важнее точности. Гасит и те колебания, которые затухать не должны.</translation>
    </message>
    <message>
        <source>Backward Euler</source>
        <translation>Неявный Эйлер</translation>
    </message>
</context>
<context>
    <name>bdf</name>
    <message>
        <source>For large stiff problems: it chooses its order and its step, and keeps one matrix for many steps.</source>
        <translation>Для больших жёстких задач: сам выбирает порядок и шаг и сохраняет одну матрицу на много шагов.</translation>
    </message>
    <message>
        <source>BDF</source>
        <translation>ФДН</translation>
    </message>
    <message>
        <source>Backward differentiation, variable order</source>
        <translation>ФДН, переменный порядок</translation>
    </message>
</context>
<context>
    <name>bdf2</name>
    <message>
        <source>For stiff problems: second order, and it damps the fastest modes at once.</source>
        <translation>Для жёстких задач: имеет второй порядок и сразу гасит самые быстрые моды.</translation>
    </message>
    <message>
        <source>BDF2</source>
        <translation>ФДН2</translation>
    </message>
    <message>
        <source>Backward differentiation 2</source>
        <translation>Дифференцирование назад 2</translation>
    </message>
</context>
<context>
    <name>bdf3</name>
    <message>
        <source>For stiff problems, unless their fast modes oscillate with little damping.</source>
        <translation>Для жёстких задач, если их быстрые моды не колеблются со слабым затуханием.</translation>
    </message>
    <message>
        <source>BDF3</source>
        <translation>ФДН3</translation>
    </message>
    <message>
        <source>Backward differentiation 3</source>
        <translation>Дифференцирование назад 3</translation>
    </message>
</context>
<context>
    <name>bdf4</name>
    <message>
        <source>For stiff problems whose fast modes decay without much oscillation.</source>
        <translation>Для жёстких задач, быстрые моды которых затухают почти без колебаний.</translation>
    </message>
    <message>
        <source>BDF4</source>
        <translation>ФДН4</translation>
    </message>
    <message>
        <source>Backward differentiation 4</source>
        <translation>Дифференцирование назад 4</translation>
    </message>
</context>
<context>
    <name>bs3</name>
    <message>
        <source>A cheap adaptive scheme, for when a few digits are enough.</source>
        <translation>Дешёвый адаптивный метод, когда достаточно нескольких цифр.</translation>
    </message>
    <message>
        <source>BS3</source>
        <translation>BS3</translation>
    </message>
    <message>
        <source>Bogacki–Shampine 3(2)</source>
        <translation>Богацкий — Шампайн 3(2)</translation>
    </message>
</context>
<context>
    <name>bugs</name>
    <message>
        <source>pᵢ′ = vᵢ (pᵢ₊₁ − pᵢ)/|pᵢ₊₁ − pᵢ|</source>
        <translation>pᵢ′ = vᵢ (pᵢ₊₁ − pᵢ)/|pᵢ₊₁ − pᵢ|</translation>
    </message>
    <message>
        <source>pᵢ (bug), vᵢ (speed)</source>
        <translation>pᵢ (жук), vᵢ (скорость)</translation>
    </message>
    <message>
        <source>How many stand on the circle.</source>
        <translation>Сколько жуков стоит на окружности.</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>Жуки</translation>
    </message>
    <message>
        <source>Of the circle. The first bug is on the +x axis, and the rest follow anticlockwise.</source>
        <translation>Радиус окружности. Первый жук стоит на оси +x, остальные — за ним против часовой стрелки.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>The bugs stand in turn this far above and below the circle.</source>
        <translation>Жуки стоят поочерёдно на столько выше и ниже окружности.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Any starting points, such as (0, 0), (4, 0), (0, 3), in place of the circle.</source>
        <translation>Любые начальные точки вместо окружности, например (0, 0), (4, 0), (0, 3).</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Положения</translation>
    </message>
    <message>
        <source>One speed for all, or one for each bug.</source>
        <translation>Одна скорость на всех или своя для каждого жука.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>м/с</translation>
    </message>
    <message>
        <source>The gap at which a bug catches its target.</source>
        <translation>Расстояние, на котором жук ловит свою цель.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <translation>Радиус поимки</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Слияние</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановка</translation>
    </message>
    <message>
        <source>Whether the chase goes on after the first capture.</source>
        <translation>Продолжается ли погоня после первой поимки.</translation>
    </message>
    <message>
        <source>On capture</source>
        <translation>При поимке</translation>
    </message>
    <message>
        <source>Four bugs on a square of side 1 m.</source>
        <translation>Четыре жука в вершинах квадрата со стороной 1 м.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Four bugs on a regular tetrahedron of edge 1 m.</source>
        <translation>Четыре жука в вершинах правильного тетраэдра с ребром 1 м.</translation>
    </message>
    <message>
        <source>Tetrahedron</source>
        <translation>Тетраэдр</translation>
    </message>
    <message>
        <source>It flattens, and one side collapses well ahead of the others.</source>
        <translation>Он сплющивается, и одна сторона схлопывается намного раньше других.</translation>
    </message>
    <message>
        <source>Triangle 3, 4, 5</source>
        <translation>Треугольник 3, 4, 5</translation>
    </message>
    <message>
        <source>It stays a parallelogram, and grows thinner than any double can show.</source>
        <translation>Он остаётся параллелограммом и становится тоньше, чем позволяет различить двойная точность.</translation>
    </message>
    <message>
        <source>Rectangle 2 × 1</source>
        <translation>Прямоугольник 2 × 1</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Each bug heads straight for the next, and the last for the first. A bug that catches its target merges with it, and the two go on as that target.</source>
        <translation>Каждый жук ползёт прямо на следующего, а последний — на первого. Догнав цель, жук сливается с ней, и дальше они движутся так, как двигалась бы эта цель.</translation>
    </message>
</context>
<context>
    <name>bulirsch-stoer</name>
    <message>
        <source>For smooth problems and tight tolerances. It reaches high order with no table of coefficients.</source>
        <translation>Для гладких задач и малых допусков. Достигает высокого порядка без таблицы коэффициентов.</translation>
    </message>
    <message>
        <source>Bulirsch–Stoer</source>
        <translation>Булирш — Штёр</translation>
    </message>
    <message>
        <source>Cross the step with 2, 4, 6 and 8 midpoint substeps, then extrapolate the four results to substeps of length zero.</source>
        <translation>Шаг проходится за 2, 4, 6 и 8 подшагов метода средней точки, затем четыре результата экстраполируются к нулевой длине подшага.</translation>
    </message>
</context>
<context>
    <name>dog-rabbit</name>
    <message>
        <source>p′ = v (q − p)/|q − p| + c</source>
        <translation>p′ = v (q − p)/|q − p| + c</translation>
    </message>
    <message>
        <source>p (dog), q (rabbit), v (dog speed), c (current)</source>
        <translation>p (собака), q (кролик), v (скорость собаки), c (течение)</translation>
    </message>
    <message>
        <source>A rabbit follows a given path, and a dog always heads straight for it. A current, if there is one, carries the dog alone.</source>
        <translation>Кролик движется по заданной траектории, а собака всё время бежит прямо на него. Течение, если оно есть, сносит только собаку.</translation>
    </message>
    <message>
        <source>A number, or a formula in t and rabbit_speed.</source>
        <translation>Число или формула от t и rabbit_speed.</translation>
    </message>
    <message>
        <source>Dog speed</source>
        <translation>Скорость собаки</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>м/с</translation>
    </message>
    <message>
        <source>A third component makes the scene 3D.</source>
        <translation>С третьей координатой задача становится трёхмерной.</translation>
    </message>
    <message>
        <source>Dog starts at</source>
        <translation>Старт собаки</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Прямая</translation>
    </message>
    <message>
        <source>Circle or helix</source>
        <translation>Окружность или винт</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>Track from a file</source>
        <translation>Трек из файла</translation>
    </message>
    <message>
        <source>The path is given, not integrated.</source>
        <translation>Траектория задана, а не интегрируется.</translation>
    </message>
    <message>
        <source>Rabbit&apos;s path</source>
        <translation>Путь кролика</translation>
    </message>
    <message>
        <source>Where the line starts.</source>
        <translation>Начало прямой.</translation>
    </message>
    <message>
        <source>Rabbit starts at</source>
        <translation>Старт кролика</translation>
    </message>
    <message>
        <source>The rabbit&apos;s constant velocity.</source>
        <translation>Постоянный вектор скорости кролика.</translation>
    </message>
    <message>
        <source>Rabbit velocity</source>
        <translation>Скорость кролика</translation>
    </message>
    <message>
        <source>Of the circle about the origin. The rabbit starts on the +x axis.</source>
        <translation>Радиус окружности с центром в начале координат. Кролик стартует на оси +x.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Anticlockwise if positive.</source>
        <translation>Положительная — против часовой стрелки.</translation>
    </message>
    <message>
        <source>Angular speed</source>
        <translation>Угловая скорость</translation>
    </message>
    <message>
        <source>rad/s</source>
        <translation>рад/с</translation>
    </message>
    <message>
        <source>The rabbit&apos;s speed along z, which makes the circle a helix.</source>
        <translation>Скорость кролика вдоль z: она превращает окружность в винтовую линию.</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Подъём</translation>
    </message>
    <message>
        <source>A formula in t, such as 2cos(t).</source>
        <translation>Формула от t, например 2cos(t).</translation>
    </message>
    <message>
        <source>Rabbit x(t)</source>
        <translation>x(t) кролика</translation>
    </message>
    <message>
        <source>A formula in t.</source>
        <translation>Формула от t.</translation>
    </message>
    <message>
        <source>Rabbit y(t)</source>
        <translation>y(t) кролика</translation>
    </message>
    <message>
        <source>A formula in t, or nothing for a flat scene.</source>
        <translation>Формула от t; для плоской задачи оставьте поле пустым.</translation>
    </message>
    <message>
        <source>Rabbit z(t)</source>
        <translation>z(t) кролика</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Трек</translation>
    </message>
    <message>
        <source>A flow that carries the dog, but not the rabbit.</source>
        <translation>Поток, который сносит собаку, но не кролика.</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Течение</translation>
    </message>
    <message>
        <source>The gap at which the rabbit is caught.</source>
        <translation>Расстояние, на котором кролик считается пойманным.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <translation>Радиус поимки</translation>
    </message>
    <message>
        <source>The classic chase, caught at 2/3 s.</source>
        <translation>Классическая погоня с поимкой в момент 2/3 с.</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Прямая</translation>
    </message>
    <message>
        <source>The dog starts from the centre.</source>
        <translation>Собака стартует из центра.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Окружность</translation>
    </message>
    <message>
        <source>The circle, climbing.</source>
        <translation>Окружность с подъёмом.</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>Винтовая линия</translation>
    </message>
    <message>
        <source>The dog swims across a current towards a rabbit that sits on the bank.</source>
        <translation>Собака плывёт через течение к кролику, сидящему на берегу.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Река</translation>
    </message>
    <message>
        <source>A path typed as two formulas.</source>
        <translation>Траектория, заданная двумя формулами.</translation>
    </message>
    <message>
        <source>Lissajous curve</source>
        <translation>Фигура Лиссажу</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Dog and rabbit</source>
        <translation>Собака и кролик</translation>
    </message>
    <message>
        <source>A table of t, x, y and optionally z, or a GPX file. Its rows are joined by straight lines, and the rabbit rests after the last.</source>
        <translation>Таблица t, x, y и, возможно, z или файл GPX. Строки соединяются отрезками, а после последней кролик стоит на месте.</translation>
    </message>
    <message>
        <source>The columns of the time, x, y and perhaps z, each by its heading or its number from 1. Needed only if the header leaves a doubt.</source>
        <translation>Столбцы времени, x, y и, возможно, z: каждый по заголовку или по номеру, считая с 1. Нужны, только если заголовок неоднозначен.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>Columns of the track</source>
        <translation>Столбцы трека</translation>
    </message>
    <message>
        <source>Pairs of a time and the heading in degrees that the prey takes then. It replaces the prey&apos;s own way.</source>
        <translation>Пары из времени и курса в градусах, который жертва берёт в этот момент. Заменяет её собственный путь.</translation>
    </message>
    <message>
        <source>Steered track</source>
        <translation>Ваш трек</translation>
    </message>
</context>
<context>
    <name>dop853</name>
    <message>
        <source>For very smooth problems and tolerances below about 1e-9, where its long steps repay its twelve stages.</source>
        <translation>Для очень гладких задач и допусков примерно от 1e-9 и меньше, где длинные шаги окупают двенадцать стадий.</translation>
    </message>
    <message>
        <source>DOP853</source>
        <translation>DOP853</translation>
    </message>
    <message>
        <source>Dormand–Prince 8(5,3)</source>
        <translation>Дорман — Принс 8(5,3)</translation>
    </message>
</context>
<context>
    <name>dopri5</name>
    <message>
        <source>The first thing to try when you want an answer: it chooses its own steps to meet a tolerance.</source>
        <translation>С него стоит начать, если нужен ответ: он сам выбирает шаги по заданному допуску.</translation>
    </message>
    <message>
        <source>DOPRI5</source>
        <translation>DOPRI5</translation>
    </message>
    <message>
        <source>Dormand–Prince 5(4)</source>
        <translation>Дорман — Принс 5(4)</translation>
    </message>
</context>
<context>
    <name>equations</name>
    <message>
        <source>Equations</source>
        <translation>Уравнения</translation>
    </message>
    <message>
        <source>Initial values</source>
        <translation>Нач. значения</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Константы</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>Точное решение</translation>
    </message>
    <message>
        <source>Variables to draw as moving points, such as ball = [x, y].</source>
        <translation>Переменные, которые рисуются как движущиеся точки, например ball = [x, y].</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>The run ends where this formula falls to zero.</source>
        <translation>Расчёт кончается, когда эта формула убывает до нуля.</translation>
    </message>
    <message>
        <source>Stop at zero of</source>
        <translation>Стоп при нуле</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Затухание</translation>
    </message>
    <message>
        <source>Euler&apos;s orbit spirals out, and backward Euler&apos;s spirals in.</source>
        <translation>У явного метода Эйлера орбита раскручивается, у неявного — скручивается.</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Осциллятор</translation>
    </message>
    <message>
        <source>A fast transient limits explicit steps long after it has died away.</source>
        <translation>Быстрый переходный процесс ограничивает явные шаги ещё долго после того, как затухнет.</translation>
    </message>
    <message>
        <source>Stiff</source>
        <translation>Жёсткая задача</translation>
    </message>
    <message>
        <source>A limit cycle, which turns stiff as mu grows.</source>
        <translation>Предельный цикл; с ростом mu задача становится жёсткой.</translation>
    </message>
    <message>
        <source>Van der Pol</source>
        <translation>Ван дер Поль</translation>
    </message>
    <message>
        <source>Chaos: every scheme&apos;s error grows exponentially, and so does the reference&apos;s.</source>
        <translation>Хаос: погрешность любого метода растёт экспоненциально, и у эталона тоже.</translation>
    </message>
    <message>
        <source>Lorenz</source>
        <translation>Лоренц</translation>
    </message>
    <message>
        <source>A satellite&apos;s closed orbit between Earth and Moon. Its close passes need adaptive steps.</source>
        <translation>Замкнутая орбита спутника между Землёй и Луной. При тесных сближениях нужен адаптивный шаг.</translation>
    </message>
    <message>
        <source>Arenstorf orbit</source>
        <translation>Орбита Аренсторфа</translation>
    </message>
    <message>
        <source>Your own equations</source>
        <translation>Свои уравнения</translation>
    </message>
    <message>
        <source>Differential equations of any order, typed as a textbook prints them.</source>
        <translation>Дифференциальные уравнения любого порядка, записанные как в учебнике.</translation>
    </message>
    <message>
        <source>One for each unknown, such as m x&apos;&apos; + k x = cos t. A line may also name a helper, r = hypot(x, y), or give an initial value, x(0) = 1.</source>
        <translation>По одному на каждую неизвестную, например m x&apos;&apos; + k x = cos t. Строка может также вводить вспомогательную величину, r = hypot(x, y), или начальное значение, x(0) = 1.</translation>
    </message>
    <message>
        <source>One for each variable, in their order or by name, as in x = 1, x&apos; = 0. They may use the constants.</source>
        <translation>По одному на каждую переменную, по порядку или по имени: x = 1, x&apos; = 0. В них можно использовать константы.</translation>
    </message>
    <message>
        <source>Named numbers, such as m = 2; w = sqrt(9/m). Each gets a slider, and the key constants.NAME.</source>
        <translation>Именованные числа, например m = 2; w = sqrt(9/m). У каждого есть ползунок и ключ constants.NAME.</translation>
    </message>
    <message>
        <source>One formula in t for each unknown. It may use the constants, and x0 for the initial value of x. It is checked against the equations.</source>
        <translation>По одной формуле от t на каждую неизвестную. В ней можно использовать константы и x0 — начальное значение x. Она сверяется с уравнениями.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>В обе стороны</translation>
    </message>
    <message>
        <source>One on each line, such as name = bounce, when = y, set = {v = -0.8 v}. It fires where its formula crosses zero.</source>
        <translation>По одному в строке, например name = bounce, when = y, set = {v = -0.8 v}. Событие наступает, когда его формула проходит через нуль.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
    <message>
        <source>Formulas that should stay constant, such as energy = v^2/2 - cos x. Each gets a chart, and the metric drift.NAME.</source>
        <translation>Формулы, которые должны оставаться постоянными, например energy = v^2/2 - cos x. У каждой есть график и показатель drift.NAME.</translation>
    </message>
    <message>
        <source>Invariants</source>
        <translation>Инварианты</translation>
    </message>
    <message>
        <source>Euler&apos;s pendulum gains energy until it goes over the top. At the same cost, a symplectic scheme&apos;s does not.</source>
        <translation>Маятник Эйлера набирает энергию, пока не перевернётся. У симплектического метода при тех же затратах этого не происходит.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Маятник</translation>
    </message>
    <message>
        <source>Twenty orbits of eccentricity ecc. RK4&apos;s energy drifts steadily. Verlet&apos;s comes back, but its orbit turns.</source>
        <translation>Двадцать витков с эксцентриситетом ecc. У RK4 энергия неуклонно уходит. У Верле она возвращается, но орбита поворачивается.</translation>
    </message>
    <message>
        <source>Kepler orbit</source>
        <translation>Орбита Кеплера</translation>
    </message>
    <message>
        <source>Lotka and Volterra&apos;s cycles are closed. Euler&apos;s spiral out, to ever larger booms and busts.</source>
        <translation>Циклы Лотки и Вольтерры замкнуты. У Эйлера они раскручиваются, и взлёты и спады всё растут.</translation>
    </message>
    <message>
        <source>Predator and prey</source>
        <translation>Хищник и жертва</translation>
    </message>
    <message>
        <source>Every Runge–Kutta scheme keeps the total, since it is linear, but none keeps the other invariant.</source>
        <translation>Любой метод Рунге — Кутты сохраняет сумму, так как она линейна, но второй инвариант не сохраняет ни один.</translation>
    </message>
    <message>
        <source>Epidemic (SIR)</source>
        <translation>Эпидемия (SIR)</translation>
    </message>
    <message>
        <source>Each bounce is an event. They come ever sooner, and pile up at a finite time.</source>
        <translation>Каждый отскок — событие. Они идут всё чаще и сгущаются к конечному моменту.</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>Прыгающий мяч</translation>
    </message>
    <message>
        <source>It has no closed form. Shoot for the angles that land it at a chosen distance: there are two.</source>
        <translation>Точной формулы нет. Найдите стрельбой углы, при которых он падает на заданном расстоянии: их два.</translation>
    </message>
    <message>
        <source>Projectile with drag</source>
        <translation>Бросок с сопротивлением</translation>
    </message>
    <message>
        <source>Rates from 0.04 to 30 million. The solution is smooth, yet an explicit scheme needs tens of thousands of steps.</source>
        <translation>Скорости от 0.04 до 30 миллионов. Решение гладкое, но явному методу нужны десятки тысяч шагов.</translation>
    </message>
    <message>
        <source>Robertson&apos;s reactions</source>
        <translation>Реакции Робертсона</translation>
    </message>
    <message>
        <source>The simplest test of a scheme. Type your own equations over it.</source>
        <translation>Простейшая проверка схемы. Введите вместо неё свои уравнения.</translation>
    </message>
</context>
<context>
    <name>euler</name>
    <message>
        <source>The first scheme to learn and the last to use: halving the step only halves the error.</source>
        <translation>Его изучают первым, а применяют последним: вдвое меньший шаг уменьшает погрешность лишь вдвое.</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Эйлер</translation>
    </message>
    <message>
        <source>Forward Euler</source>
        <translation>Явный Эйлер</translation>
    </message>
</context>
<context>
    <name>gauss4</name>
    <message>
        <source>For long runs of oscillating or orbiting systems, whose energy it keeps from drifting.</source>
        <translation>Для длинных расчётов колебаний и орбит: не даёт энергии дрейфовать.</translation>
    </message>
    <message>
        <source>Gauss 4</source>
        <translation>Гаусс 4</translation>
    </message>
    <message>
        <source>Gauss–Legendre 4</source>
        <translation>Гаусс — Лежандр 4</translation>
    </message>
</context>
<context>
    <name>hamming</name>
    <message>
        <source>Milne&apos;s scheme for long runs: it gives up a little accuracy to damp the hidden oscillation.</source>
        <translation>Метод Милна для длинных расчётов: немного уступает в точности, зато гасит скрытые колебания.</translation>
    </message>
    <message>
        <source>Hamming</source>
        <translation>Хэмминг</translation>
    </message>
</context>
<context>
    <name>hamming-modified</name>
    <message>
        <source>Hamming&apos;s pair with its own error estimate fed back, which gains an order for nothing.</source>
        <translation>Пара формул Хэмминга с поправкой на собственную оценку погрешности, что даром повышает порядок на единицу.</translation>
    </message>
    <message>
        <source>Hamming mod.</source>
        <translation>Хэмминг мод.</translation>
    </message>
    <message>
        <source>Hamming, modified</source>
        <translation>Хэмминг с модификацией</translation>
    </message>
</context>
<context>
    <name>heat</name>
    <message>
        <source>uᵢ′ = D (uᵢ₋₁ − 2uᵢ + uᵢ₊₁) / Δx², with Δx = 1/(n + 1) and u = 0 at both ends</source>
        <translation>uᵢ′ = D (uᵢ₋₁ − 2uᵢ + uᵢ₊₁) / Δx², где Δx = 1/(n + 1) и u = 0 на обоих концах</translation>
    </message>
    <message>
        <source>A rod with cold ends and a hot middle, as one equation for each point of a grid.</source>
        <translation>Стержень с холодными концами и горячей серединой: по одному уравнению на каждый узел сетки.</translation>
    </message>
    <message>
        <source>Inside the rod. Twice as many make the fastest mode four times as fast.</source>
        <translation>Внутри стержня. Если их вдвое больше, самая быстрая мода вчетверо быстрее.</translation>
    </message>
    <message>
        <source>Grid points n</source>
        <translation>Узлов сетки n</translation>
    </message>
    <message>
        <source>How fast heat spreads along the rod, whose length is 1.</source>
        <translation>Как быстро тепло расходится по стержню длины 1.</translation>
    </message>
    <message>
        <source>Diffusivity D</source>
        <translation>Коэффициент D</translation>
    </message>
    <message>
        <source>Euler needs h &lt; Δx²/2D. Add points, and the same step fails from 15 on.</source>
        <translation>Эйлеру нужно h &lt; Δx²/2D. Добавьте узлов: начиная с 15 тот же шаг не годится.</translation>
    </message>
    <message>
        <source>Coarse grid</source>
        <translation>Грубая сетка</translation>
    </message>
    <message>
        <source>Heat by lines</source>
        <translation>Тепло: метод прямых</translation>
    </message>
</context>
<context>
    <name>heun</name>
    <message>
        <source>A cheap cure for Euler&apos;s bias: try an Euler step, then average the slopes at its two ends.</source>
        <translation>Дешёвое средство от увода метода Эйлера: сделать пробный шаг Эйлера и усреднить наклоны на его концах.</translation>
    </message>
    <message>
        <source>Heun</source>
        <translation>Хойн</translation>
    </message>
</context>
<context>
    <name>hunt</name>
    <message>
        <source>v = u exp(−3.5 (|s + 0.05| − 0.05))/η</source>
        <translation>v = u exp(−3.5 (|s + 0.05| − 0.05))/η</translation>
    </message>
    <message>
        <source>B′ = −(u − c) if u &gt; c, and otherwise B′ = (c − u)(1 − B/B₀)</source>
        <translation>B′ = −(u − c) при u &gt; c, иначе B′ = (c − u)(1 − B/B₀)</translation>
    </message>
    <message>
        <source>v (speed), u (effort), s (gradient), η (terrain factor), B (reserve), c (critical speed)</source>
        <translation>v (скорость), u (усилие), s (уклон), η (коэффициент местности), B (запас сил), c (критическая скорость)</translation>
    </message>
    <message>
        <source>A T. rex walks a planned route towards a grazing Edmontosaurus, and sprints for the last stretch. The prey flees once it sees the hunter. Both tire and recover, and the hunter has only so much energy.</source>
        <translation>Тираннозавр идёт по намеченному маршруту к пасущемуся эдмонтозавру и на последнем участке делает рывок. Увидев охотника, добыча убегает. Оба устают и восстанавливают силы, а энергия охотника ограниченна.</translation>
    </message>
    <message>
        <source>MJ</source>
        <translation>МДж</translation>
    </message>
    <message>
        <source>Energy spent</source>
        <translation>Расход энергии</translation>
    </message>
    <message>
        <source>J</source>
        <translation>Дж</translation>
    </message>
    <message>
        <source>Distance covered</source>
        <translation>Пройденный путь</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Hunter&apos;s speed</source>
        <translation>Скорость охотника</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>м/с</translation>
    </message>
    <message>
        <source>Prey&apos;s speed</source>
        <translation>Скорость добычи</translation>
    </message>
    <message>
        <source>Hunter&apos;s reserve</source>
        <translation>Запас сил охотника</translation>
    </message>
    <message>
        <source>Prey&apos;s reserve</source>
        <translation>Запас сил добычи</translation>
    </message>
    <message>
        <source>Planned length</source>
        <translation>Длина по плану</translation>
    </message>
    <message>
        <source>Planned time</source>
        <translation>Время по плану</translation>
    </message>
    <message>
        <source>Planned energy</source>
        <translation>Энергия по плану</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Width of a cell</source>
        <translation>Ширина клетки</translation>
    </message>
    <message>
        <source>Height of a cell</source>
        <translation>Высота клетки</translation>
    </message>
    <message>
        <source>Lowest point</source>
        <translation>Низшая точка</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Высшая точка</translation>
    </message>
    <message>
        <source>Cells with no data</source>
        <translation>Клетки без данных</translation>
    </message>
    <message>
        <source>The island</source>
        <translation>Остров</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Side of a pixel</source>
        <translation>Сторона пикселя</translation>
    </message>
    <message>
        <source>In a PNG, black is at height 0 and white is at this height.</source>
        <translation>В PNG чёрному отвечает высота 0, а белому — эта высота.</translation>
    </message>
    <message>
        <source>Height of white</source>
        <translation>Высота белого</translation>
    </message>
    <message>
        <source>The column and the row, from 0 at the north-west corner.</source>
        <translation>Столбец и строка; отсчёт от 0 в северо-западном углу.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Охотник</translation>
    </message>
    <message>
        <source>Prey</source>
        <translation>Добыча</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>По плану</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Напрямик</translation>
    </message>
    <message>
        <source>The hunter follows a planned route, or always heads straight for the prey.</source>
        <translation>Охотник идёт по намеченному маршруту или всё время прямо на добычу.</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Погоня</translation>
    </message>
    <message>
        <source>The prey flees when the hunter is this near and no ground or obstacle hides it.</source>
        <translation>Добыча убегает, когда охотник так близко и его не скрывают ни рельеф, ни препятствия.</translation>
    </message>
    <message>
        <source>Prey&apos;s vision</source>
        <translation>Обзор добычи</translation>
    </message>
    <message>
        <source>The hunter sprints when it is this near, rested, and has no long way round.</source>
        <translation>Охотник делает рывок, когда он так близко, отдохнул и ему не нужен долгий обход.</translation>
    </message>
    <message>
        <source>Attack range</source>
        <translation>Радиус атаки</translation>
    </message>
    <message>
        <source>The gap at which the prey is caught.</source>
        <translation>Расстояние, на котором добыча считается пойманной.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <translation>Радиус поимки</translation>
    </message>
    <message>
        <source>The hunt ends when the hunter has spent this much.</source>
        <translation>Охота кончается, когда охотник столько израсходует.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>без предела</translation>
    </message>
    <message>
        <source>Energy budget</source>
        <translation>Бюджет энергии</translation>
    </message>
    <message>
        <source>The least time between two plans, while the prey moves.</source>
        <translation>Наименьшее время между двумя планами, пока добыча движется.</translation>
    </message>
    <message>
        <source>Replan every</source>
        <translation>Новый план через</translation>
    </message>
    <message>
        <source>T. rex</source>
        <translation>Тираннозавр</translation>
    </message>
    <message>
        <source>Edmontosaurus</source>
        <translation>Эдмонтозавр</translation>
    </message>
    <message>
        <source>The prey is always an Edmontosaurus.</source>
        <translation>Добыча — всегда эдмонтозавр.</translation>
    </message>
    <message>
        <source>Hunter&apos;s kind</source>
        <translation>Вид охотника</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Кратчайший</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Быстрейший</translation>
    </message>
    <message>
        <source>Least energy</source>
        <translation>Минимум энергии</translation>
    </message>
    <message>
        <source>What the route makes least: its length, its time or its energy.</source>
        <translation>Что минимизирует маршрут: длину, время или энергию.</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Критерий</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Дейкстра</translation>
    </message>
    <message>
        <source>Both find a best route. A* uses an estimate of the cost to come, and looks at fewer cells.</source>
        <translation>Оба находят лучший маршрут. A* использует оценку оставшейся стоимости и просматривает меньше клеток.</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Алгоритм</translation>
    </message>
    <message>
        <source>Multiplies A*&apos;s estimate. Above 1 the search is quicker, but its route may not be the best.</source>
        <translation>Множитель оценки A*. Если он больше 1, поиск быстрее, но маршрут может оказаться не лучшим.</translation>
    </message>
    <message>
        <source>Heuristic weight</source>
        <translation>Вес эвристики</translation>
    </message>
    <message>
        <source>The steepest rise over run, up or down. If it is empty: 0.45 for an animal, and 0.6 for a tank.</source>
        <translation>Наибольший уклон вверх или вниз. Если поле пусто: 0.45 для животного и 0.6 для танка.</translation>
    </message>
    <message>
        <source>Slope limit</source>
        <translation>Предел уклона</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Грунт</translation>
    </message>
    <message>
        <source>Light brush</source>
        <translation>Редкие кусты</translation>
    </message>
    <message>
        <source>Heavy brush</source>
        <translation>Густые кусты</translation>
    </message>
    <message>
        <source>Bog</source>
        <translation>Болото</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Песок</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Terrains that are never entered. Water never is.</source>
        <translation>Типы местности, куда заходить нельзя. В воду нельзя никогда.</translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation>Избегать</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Угроза</translation>
    </message>
    <message>
        <source>Threat&apos;s radius</source>
        <translation>Радиус угрозы</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Штраф</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Угрозы</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Местность</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Клетки</translation>
    </message>
    <message>
        <source>Rectangles of cells, painted in order. One to a line, as terrain = bog, rect = [10, 10, 30, 20].</source>
        <translation>Прямоугольники клеток, закрашиваемые по порядку. По одному в строке: terrain = bog, rect = [10, 10, 30, 20].</translation>
    </message>
    <message>
        <source>Painted terrain</source>
        <translation>Закраска карты</translation>
    </message>
    <message>
        <source>How many times the time and energy of a road each terrain takes.</source>
        <translation>Во сколько раз больше времени и энергии, чем дорога, требует каждый тип местности.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Стоимость</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Запас сил</translation>
    </message>
    <message>
        <source>A hunter that plans goes round by the ford. One that heads straight for the prey is stopped by the bank.</source>
        <translation>Охотник, планирующий маршрут, идёт в обход через брод. Того, кто идёт напрямик, останавливает берег.</translation>
    </message>
    <message>
        <source>The riverbank</source>
        <translation>Берег реки</translation>
    </message>
    <message>
        <source>The prey sees far, but a rock hides the hunter until it is near enough.</source>
        <translation>Добыча видит далеко, но скала скрывает охотника, пока он не подойдёт достаточно близко.</translation>
    </message>
    <message>
        <source>The ambush</source>
        <translation>Засада</translation>
    </message>
    <message>
        <source>In the open, the prey has too long a start. The hunter sprints, tires, recovers and tries again until its energy is spent.</source>
        <translation>На открытом месте у добычи слишком большая фора. Охотник делает рывок, устаёт, отдыхает и пробует снова, пока не кончится энергия.</translation>
    </message>
    <message>
        <source>Seen too soon</source>
        <translation>Замечен слишком рано</translation>
    </message>
    <message>
        <source>T. rex hunt</source>
        <translation>Охота тираннозавра</translation>
    </message>
    <message>
        <source>Within a threat&apos;s radius a move costs (1 + penalty) times as much. One to a line, as cell = [90, 60], radius_m = 100, penalty = 4.</source>
        <translation>В радиусе угрозы стоимость хода умножается на (1 + penalty). По одной в строке: cell = [90, 60], radius_m = 100, penalty = 4.</translation>
    </message>
    <message>
        <source>A PNG needs it. For a GeoTIFF it takes the place of the file&apos;s own scale.</source>
        <translation>Нужен для PNG. Для GeoTIFF заменяет масштаб, записанный в файле.</translation>
    </message>
    <message>
        <source>the file&apos;s</source>
        <translation>из файла</translation>
    </message>
    <message>
        <source>The bundled island, or a file such as a GeoTIFF, an ESRI grid, a Moving AI map or a greyscale PNG.</source>
        <translation>Встроенный остров или файл: GeoTIFF, сетка ESRI, карта Moving AI, PNG в оттенках серого и т. п.</translation>
    </message>
    <message>
        <source>The file&apos;s unit</source>
        <translation>Как в файле</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Метры</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Футы</translation>
    </message>
    <message>
        <source>For a map that names no unit for its heights, or the wrong one. With none, they are taken as metres.</source>
        <translation>Для карты, в которой единица высот не указана или указана неверно. Если её нет, высоты считаются в метрах.</translation>
    </message>
    <message>
        <source>Heights are in</source>
        <translation>Единица высот</translation>
    </message>
</context>
<context>
    <name>leapfrog</name>
    <message>
        <source>Only for pure oscillations. Any damping in the problem feeds an oscillation that grows from step to step.</source>
        <translation>Только для чистых колебаний. Любое затухание в задаче питает колебания, растущие от шага к шагу.</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Чехарда</translation>
    </message>
</context>
<context>
    <name>midpoint</name>
    <message>
        <source>Heun&apos;s cost and order, with the slope taken halfway. It never looks as far as the end of the step.</source>
        <translation>Затраты и порядок метода Хойна, но наклон берётся в середине шага. До конца шага метод не заглядывает.</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Средняя точка</translation>
    </message>
    <message>
        <source>Explicit midpoint</source>
        <translation>Явная средняя точка</translation>
    </message>
</context>
<context>
    <name>milne</name>
    <message>
        <source>Very accurate over a short run. Over a long one, a hidden oscillation grows however short the step.</source>
        <translation>Очень точен в коротком расчёте. В длинном растут скрытые колебания, как бы мал ни был шаг.</translation>
    </message>
    <message>
        <source>Milne</source>
        <translation>Милн</translation>
    </message>
</context>
<context>
    <name>pursuit::Activity</name>
    <message>
        <source>Progress</source>
        <translation>Ход выполнения</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Cancel the work (Esc)</source>
        <translation>Прервать (Esc)</translation>
    </message>
</context>
<context>
    <name>pursuit::ChartCard</name>
    <message>
        <source>Fit all runs, or only those that stay near the solution</source>
        <translation>Вместить все расчёты или только те, что остаются рядом с решением</translation>
    </message>
    <message>
        <source>Fit the solution</source>
        <translation>По решению</translation>
    </message>
    <message>
        <source>Fit all runs</source>
        <translation>Вместить все</translation>
    </message>
</context>
<context>
    <name>pursuit::ChartView</name>
    <message>
        <source>Plus and minus zoom, 0 resets, Shift with an arrow pans or turns, Ctrl with an arrow moves a pointer, Enter clicks, and PageDown reads the next point.</source>
        <translation>Плюс и минус меняют масштаб, 0 сбрасывает его, Shift со стрелкой сдвигает или поворачивает вид, Ctrl со стрелкой двигает указатель, Enter заменяет щелчок, а PageDown показывает следующую точку.</translation>
    </message>
</context>
<context>
    <name>pursuit::CoefficientEditor</name>
    <message>
        <source>Kind of scheme</source>
        <translation>Тип метода</translation>
    </message>
    <message>
        <source>Runge–Kutta</source>
        <translation>Рунге — Кутта</translation>
    </message>
    <message>
        <source>Multistep</source>
        <translation>Многошаговый</translation>
    </message>
    <message>
        <source>Predictor and corrector</source>
        <translation>Прогноз и коррекция</translation>
    </message>
    <message>
        <source>Stages or past points</source>
        <translation>Число стадий или прежних точек</translation>
    </message>
    <message>
        <source>a, row %1, column %2</source>
        <translation>a, строка %1, столбец %2</translation>
    </message>
    <message>
        <source>b, column %1</source>
        <translation>b, столбец %1</translation>
    </message>
    <message>
        <source>error</source>
        <translation>погр.</translation>
    </message>
    <message>
        <source>error weight, column %1</source>
        <translation>вес погрешности, столбец %1</translation>
    </message>
    <message>
        <source>Error weights are optional, and make it adaptive.</source>
        <translation>Веса погрешности необязательны; с ними метод адаптивен.</translation>
    </message>
    <message>
        <source>%1: weight of y, %2 back</source>
        <translation>%1: вес y, шагов назад: %2</translation>
    </message>
    <message>
        <source>%1: weight of the new slope</source>
        <translation>%1: вес нового наклона</translation>
    </message>
    <message>
        <source>%1: weight of f, %2 back</source>
        <translation>%1: вес f, шагов назад: %2</translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>поправка</translation>
    </message>
    <message>
        <source>%1: modifier</source>
        <translation>%1: поправка</translation>
    </message>
    <message>
        <source>Stages: </source>
        <translation>Стадий: </translation>
    </message>
    <message>
        <source>Points: </source>
        <translation>Точек: </translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Corrector</source>
        <translation>Коррекция</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>c, row %1</source>
        <translation>c, строка %1</translation>
    </message>
</context>
<context>
    <name>pursuit::ColumnChooser</name>
    <message>
        <source>column %1</source>
        <translation>столбец %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Take the columns from the header</source>
        <translation>Определить столбцы по заголовку</translation>
    </message>
    <message>
        <source>Column of %1</source>
        <translation>Столбец для %1</translation>
    </message>
    <message>
        <source>GPX: x and y are metres east and north of the first point, and z is the elevation.</source>
        <translation>GPX: x и y — метры к востоку и к северу от первой точки, z — высота.</translation>
    </message>
    <message>
        <source>Choose the columns:</source>
        <translation>Выберите столбцы:</translation>
    </message>
    <message>
        <source>Columns, as you chose:</source>
        <translation>Выбранные вами столбцы:</translation>
    </message>
    <message>
        <source>Columns, as read:</source>
        <translation>Прочитанные столбцы:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Choose a column for %1 too:</source>
        <translation>Выберите столбец и для %1:</translation>
    </message>
</context>
<context>
    <name>pursuit::ComparePage</name>
    <message>
        <source>Charts to show</source>
        <translation>Какие графики показать</translation>
    </message>
    <message>
        <source>Second chart</source>
        <translation>Второй график</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Инструмент</translation>
    </message>
    <message>
        <source>Drag and pan</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Your point</source>
        <translation>Ваша точка</translation>
    </message>
    <message>
        <source>Click to place your point</source>
        <translation>Щёлкните, чтобы поставить точку</translation>
    </message>
    <message>
        <source>Run to show</source>
        <translation>Какой расчёт показать</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Расчёт %1</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>Бежать!</translation>
    </message>
    <message>
        <source>Run for your life: steer the prey yourself</source>
        <translation>Спасайтесь бегством: управляйте жертвой сами</translation>
    </message>
    <message>
        <source>First chart</source>
        <translation>Первый график</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>No chart</source>
        <translation>Без графика</translation>
    </message>
</context>
<context>
    <name>pursuit::ComposeDialog</name>
    <message>
        <source>Figure</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>Open its experiment</source>
        <translation>Открыть его эксперимент</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Compose a figure</source>
        <translation>Составной рисунок</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>Экспорт всех…</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>Экспорт всех</translation>
    </message>
    <message>
        <source>Add a figure</source>
        <translation>Добавить рисунок</translation>
    </message>
    <message>
        <source>Figures ▾</source>
        <translation>Рисунки ▾</translation>
    </message>
    <message>
        <source>Add, rename or delete a figure</source>
        <translation>Добавить, переименовать или удалить рисунок</translation>
    </message>
    <message>
        <source>Add a panel ▾</source>
        <translation>Добавить панель ▾</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>Добавить панель</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Click to select, drag to move, and turn the wheel to zoom.</source>
        <translation>Щелчок выбирает, перетаскивание двигает, колесо меняет масштаб.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Click where the text should be.</source>
        <translation>Щёлкните там, где должен быть текст.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Стрелка</translation>
    </message>
    <message>
        <source>Drag from the arrow&apos;s tail to its tip.</source>
        <translation>Протяните от хвоста стрелки к её острию.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Горизонталь</translation>
    </message>
    <message>
        <source>Click at the height of the line.</source>
        <translation>Щёлкните на высоте линии.</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Вертикаль</translation>
    </message>
    <message>
        <source>Click where the upright line should be.</source>
        <translation>Щёлкните там, где должна быть вертикальная линия.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Drag from one end of the line to the other.</source>
        <translation>Протяните от одного конца линии до другого.</translation>
    </message>
    <message>
        <source>Magnify</source>
        <translation>Лупа</translation>
    </message>
    <message>
        <source>Drag a box around the part that an inset should show.</source>
        <translation>Обведите рамкой часть, которую должна показать врезка.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>New, from the workbench&apos;s view</source>
        <translation>Новый, из текущего вида</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Создать копию</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete a figure</source>
        <translation>Удалить рисунок</translation>
    </message>
    <message>
        <source>A copy of the selected one</source>
        <translation>Копия выбранной</translation>
    </message>
    <message>
        <source>Rename the figure</source>
        <translation>Переименовать рисунок</translation>
    </message>
    <message>
        <source>Its name, which is also that of its file:</source>
        <translation>Его имя, оно же имя файла:</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Рисуется…</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 мм</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>Экспорт рисунка</translation>
    </message>
    <message>
        <source>A folder for all the figures</source>
        <translation>Папка для всех рисунков</translation>
    </message>
    <message>
        <source>Replace these files? %1</source>
        <translation>Заменить эти файлы? %1</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>This figure has an experiment of its own. Changes in the workbench do not reach it.</source>
        <translation>У этого рисунка свой эксперимент. Изменения в текущем на него не влияют.</translation>
    </message>
</context>
<context>
    <name>pursuit::EquationPreview</name>
    <message>
        <source>The equations as they are read</source>
        <translation>Как прочитаны уравнения</translation>
    </message>
    <message>
        <source>Variables:</source>
        <translation>Переменные:</translation>
    </message>
</context>
<context>
    <name>pursuit::ExperimentPanel</name>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>SOLVER</source>
        <translation>РЕШАТЕЛЬ</translation>
    </message>
    <message>
        <source>PARAMETERS</source>
        <translation>ПАРАМЕТРЫ</translation>
    </message>
    <message>
        <source>RUNS</source>
        <translation>РАСЧЁТЫ</translation>
    </message>
    <message>
        <source>Change the scenario</source>
        <translation>изменение сценария</translation>
    </message>
    <message>
        <source>Change the preset</source>
        <translation>выбор примера</translation>
    </message>
    <message>
        <source>What is grey is set by the lab&apos;s task.</source>
        <translation>Всё серое задано условием задания.</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, с изменениями</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Своя задача</translation>
    </message>
</context>
<context>
    <name>pursuit::ExportActions</name>
    <message>
        <source>Change the figure&apos;s style</source>
        <translation>изменение стиля рисунка</translation>
    </message>
    <message>
        <source>A figure cannot be composed while a lab&apos;s task sets the experiment.</source>
        <translation>Пока эксперимент задан заданием лабораторной, составить рисунок нельзя.</translation>
    </message>
    <message>
        <source>Change the report</source>
        <translation>изменение отчёта</translation>
    </message>
    <message>
        <source>Another export is still under way. Wait for it, or cancel it with Esc.</source>
        <translation>Предыдущий экспорт ещё идёт. Дождитесь его конца или прервите клавишей Esc.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Записано: %1</translation>
    </message>
</context>
<context>
    <name>pursuit::ExportDialog</name>
    <message>
        <source>%1 × %2 pixels; one of %3 frames</source>
        <translation>%1 × %2 пикс.; один кадр из %3</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 мм</translation>
    </message>
    <message>
        <source>%1; %2 × %3 pixels</source>
        <translation>%1; %2 × %3 пикс.</translation>
    </message>
    <message>
        <source>The numbers behind this picture, at full precision</source>
        <translation>Данные этого рисунка с полной точностью</translation>
    </message>
    <message>
        <source>Show the time cursor</source>
        <translation>Показать курсор времени</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>Экспорт рисунка</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Copy the figure to the clipboard, as an image, an SVG and a PDF</source>
        <translation>Копировать рисунок в буфер обмена как изображение, SVG и PDF</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Построение…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Копирование…</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Скопировано в буфер обмена.</translation>
    </message>
    <message>
        <source>Copy the figure to the clipboard, as an image</source>
        <translation>Скопировать рисунок в буфер обмена как изображение</translation>
    </message>
    <message>
        <source>The browser did not allow the copy. Export the figure as a file.</source>
        <translation>Браузер не разрешил копирование. Экспортируйте рисунок в файл.</translation>
    </message>
    <message>
        <source>Compose panels…</source>
        <translation>Составить из панелей…</translation>
    </message>
    <message>
        <source>Compose panels</source>
        <translation>Составить из панелей</translation>
    </message>
    <message>
        <source>Composed figures…</source>
        <translation>Составные рисунки…</translation>
    </message>
</context>
<context>
    <name>pursuit::ExportForm</name>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Панель</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>SVG</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>LaTeX with pgfplots</source>
        <translation>LaTeX с pgfplots</translation>
    </message>
    <message>
        <source>Data as CSV</source>
        <translation>Данные в CSV</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Анимация GIF</translation>
    </message>
    <message>
        <source>MP4 animation</source>
        <translation>Анимация MP4</translation>
    </message>
    <message>
        <source>Routes as GeoJSON</source>
        <translation>Маршруты в GeoJSON</translation>
    </message>
</context>
<context>
    <name>pursuit::Field</name>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Очистить: %1</translation>
    </message>
    <message>
        <source>Choose a file for %1</source>
        <translation>Выбрать файл: %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Файл…</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>%1 slider</source>
        <translation>Ползунок: %1</translation>
    </message>
    <message>
        <source>Suitable files (%1);;All files (*)</source>
        <translation>Подходящие файлы (%1);;Все файлы (*)</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>выбрано: %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>порядок %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Текстом</translation>
    </message>
    <message>
        <source>Make the unknown names constants</source>
        <translation>Сделать неизвестные имена константами</translation>
    </message>
    <message>
        <source>Make %1 a constant</source>
        <translation>Сделать %1 константой</translation>
    </message>
    <message>
        <source>Make %1 constants</source>
        <translation>Сделать %1 константами</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>клетка</translation>
    </message>
</context>
<context>
    <name>pursuit::FigureCanvas</name>
    <message>
        <source>The figure</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>Drag in a figure</source>
        <translation>Перетаскивание на рисунке</translation>
    </message>
    <message>
        <source>Reset a panel&apos;s zoom</source>
        <translation>Сбросить масштаб панели</translation>
    </message>
    <message>
        <source>Zoom a panel</source>
        <translation>Изменить масштаб панели</translation>
    </message>
</context>
<context>
    <name>pursuit::FigureEditor</name>
    <message>
        <source>A figure may have at most %1 panels.</source>
        <translation>Панелей на рисунке может быть не больше %1.</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>Добавить панель</translation>
    </message>
    <message>
        <source>A panel may have at most %1 annotations.</source>
        <translation>Пометок на панели может быть не больше %1.</translation>
    </message>
    <message>
        <source>Add an annotation</source>
        <translation>Добавить пометку</translation>
    </message>
    <message>
        <source>Delete an annotation</source>
        <translation>Удалить пометку</translation>
    </message>
    <message>
        <source>Delete a panel</source>
        <translation>Удалить панель</translation>
    </message>
    <message>
        <source>Move a panel</source>
        <translation>Переместить панель</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Only a flat chart that is no inset itself can be magnified.</source>
        <translation>Увеличить можно только плоский график, который сам не врезка.</translation>
    </message>
</context>
<context>
    <name>pursuit::FigureSidebar</name>
    <message>
        <source>Selected part</source>
        <translation>Выбранная часть</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Выбранное</translation>
    </message>
    <message>
        <source>Change the figure&apos;s style</source>
        <translation>Изменить стиль рисунка</translation>
    </message>
    <message>
        <source>Move the panel back</source>
        <translation>Сдвинуть панель назад</translation>
    </message>
    <message>
        <source>Move the panel forward</source>
        <translation>Сдвинуть панель вперёд</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete what is selected</source>
        <translation>Удалить выбранное</translation>
    </message>
    <message>
        <source>Change an annotation</source>
        <translation>Изменить пометку</translation>
    </message>
    <message>
        <source>It is tied to these coordinates. Text or an arrow that is placed on a run&apos;s curve follows that.</source>
        <translation>Она привязана к этим координатам. Текст или стрелка, поставленные на кривую расчёта, следуют за кривой.</translation>
    </message>
    <message>
        <source>It is tied to the curve of run %1, and moves with it. “At” is where it was first placed.</source>
        <translation>Она привязана к кривой расчёта %1 и движется вместе с ней. В поле «Где» — её первоначальное место.</translation>
    </message>
</context>
<context>
    <name>pursuit::FileActions</name>
    <message>
        <source>None yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Save the changes to this experiment?</source>
        <translation>Сохранить изменения в этом эксперименте?</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>Сохранить эксперимент</translation>
    </message>
    <message>
        <source>Experiment (*.toml)</source>
        <translation>Эксперимент (*.toml)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Unsaved changes to a scene</source>
        <translation>Несохранённые изменения сцены</translation>
    </message>
    <message>
        <source>Your changes are not being kept for recovery, so save them.</source>
        <translation>Изменения не записываются для восстановления, поэтому сохраните их.</translation>
    </message>
    <message>
        <source>Pursuit Lab ended before an experiment was saved. Recover it as it was on %1?</source>
        <translation>Pursuit Lab завершилась раньше, чем эксперимент был сохранён. Восстановить его по состоянию на %1?</translation>
    </message>
    <message>
        <source>Pursuit Lab ended before the changes to %1 were saved. Recover them as they were on %2?</source>
        <translation>Pursuit Lab завершилась раньше, чем были сохранены изменения в %1. Восстановить их по состоянию на %2?</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Несохранённая работа</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Позже</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Файл изменился</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since it was opened here. Replacing it would lose those changes.</source>
        <translation>Другое окно или программа изменили %1 после того, как он был открыт здесь. При замене эти изменения пропадут.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>A changed scene</source>
        <translation>Изменённая сцена</translation>
    </message>
    <message>
        <source>The workbench shows a scene with changes that are in no scene yet. What should become of them?</source>
        <translation>На экране сцена с изменениями, которые пока не записаны ни в одну сцену. Что с ними сделать?</translation>
    </message>
    <message>
        <source>Add as a &amp;scene</source>
        <translation>Добавить как &amp;сцену</translation>
    </message>
    <message>
        <source>&amp;Replace the file&apos;s own experiment</source>
        <translation>&amp;Заменить основной эксперимент файла</translation>
    </message>
    <message>
        <source>&amp;Leave them out</source>
        <translation>&amp;Не сохранять их</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>выбор файла %1</translation>
    </message>
    <message>
        <source>Opened the experiment inside %1</source>
        <translation>Открыт эксперимент из файла %1</translation>
    </message>
    <message>
        <source>&amp;Update scene %1</source>
        <translation>&amp;Обновить сцену %1</translation>
    </message>
    <message>
        <source>Open an experiment, a lecture, a figure, a track or a map</source>
        <translation>Открыть эксперимент, лекцию, рисунок, трек или карту</translation>
    </message>
    <message>
        <source>All that can be opened (%1);;All files (*)</source>
        <translation>Всё, что можно открыть (%1);;Все файлы (*)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
</context>
<context>
    <name>pursuit::FormulaPanel</name>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>%1, as starter</source>
        <translation>%1, для разгона</translation>
    </message>
    <message>
        <source>%1, standing in</source>
        <translation>%1, на замене</translation>
    </message>
    <message>
        <source>It takes short steps of its own choosing, to a tolerance of 10⁻¹².</source>
        <translation>Он сам выбирает короткие шаги с допуском 10⁻¹².</translation>
    </message>
    <message>
        <source>With this step&apos;s numbers</source>
        <translation>С числами этого шага</translation>
    </message>
</context>
<context>
    <name>pursuit::FormulaRow</name>
    <message>
        <source>Formula to plot</source>
        <translation>Формула для графика</translation>
    </message>
    <message>
        <source>Formula to plot it against</source>
        <translation>Формула для горизонтальной оси</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>График</translation>
    </message>
    <message>
        <source>against</source>
        <translation>от</translation>
    </message>
    <message>
        <source>A formula of %1; or several, with ; between them</source>
        <translation>Формула от %1; или несколько через ;</translation>
    </message>
</context>
<context>
    <name>pursuit::LabActions</name>
    <message>
        <source>&amp;Open a lab or a submission…</source>
        <translation>&amp;Открыть работу или файл ответов…</translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation>&amp;Следующая страница</translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation>&amp;Предыдущая страница</translation>
    </message>
    <message>
        <source>Save the file to &amp;hand in…</source>
        <translation>Сохранить &amp;файл ответов…</translation>
    </message>
    <message>
        <source>Lab &amp;report as PDF…</source>
        <translation>От&amp;чёт о работе в PDF…</translation>
    </message>
    <message>
        <source>&amp;Leave the lab</source>
        <translation>&amp;Закрыть лабораторную</translation>
    </message>
    <message>
        <source>Open a lab or a submission</source>
        <translation>Открыть работу или файл ответов</translation>
    </message>
    <message>
        <source>Labs and submissions (*.toml);;All files (*)</source>
        <translation>Работы и файлы ответов (*.toml);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Where is the lab &quot;%1&quot;?</source>
        <translation>Где находится работа «%1»?</translation>
    </message>
    <message>
        <source>Labs (*.toml)</source>
        <translation>Лабораторные работы (*.toml)</translation>
    </message>
    <message>
        <source>%1 is the lab &quot;%2&quot;, and the submission is for &quot;%3&quot;.</source>
        <translation>%1 — это работа «%2», а файл ответов относится к работе «%3».</translation>
    </message>
    <message>
        <source>Save the file to hand in</source>
        <translation>Сохранить файл ответов</translation>
    </message>
    <message>
        <source>Submission (*.toml)</source>
        <translation>Файл ответов (*.toml)</translation>
    </message>
    <message>
        <source>%1 is the lab itself. Choose another name.</source>
        <translation>%1 — это файл самой работы. Выберите другое имя.</translation>
    </message>
    <message>
        <source>Save the lab report</source>
        <translation>Сохранить отчёт о работе</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Check a lab of your own…</source>
        <translation>Проверить &amp;свою работу для студентов…</translation>
    </message>
    <message>
        <source>Your copy of the lab</source>
        <translation>Ваш экземпляр работы</translation>
    </message>
    <message>
        <source>Two versions of this work</source>
        <translation>Две версии этой работы</translation>
    </message>
    <message>
        <source>This computer has other work by %1 on this lab, saved on %2. The file is from %3. Which do you want to go on with?</source>
        <translation>На этом компьютере есть другая версия этой работы (автор: %1), сохранённая %2. Файл сохранён %3. С какой продолжить?</translation>
    </message>
    <message>
        <source>The work on this &amp;computer</source>
        <translation>С версией на этом &amp;компьютере</translation>
    </message>
    <message>
        <source>The &amp;file</source>
        <translation>С &amp;файлом</translation>
    </message>
    <message>
        <source>%1 needs these files too: %2. Choose or drop them all together.</source>
        <translation>Для %1 нужны ещё эти файлы: %2. Выберите или перетащите их все вместе.</translation>
    </message>
    <message>
        <source>This submission is for the lab &quot;%1&quot;. Open that lab&apos;s link first, or choose its file.</source>
        <translation>Это ответы к работе «%1». Сначала откройте ссылку на эту работу или выберите её файл.</translation>
    </message>
    <message>
        <source>&amp;Choose the file…</source>
        <translation>&amp;Выбрать файл…</translation>
    </message>
    <message>
        <source>Make a &amp;variant for marks</source>
        <translation>Создать &amp;вариант на оценку</translation>
    </message>
    <message>
        <source>&amp;Mark a class…</source>
        <translation>Проверить &amp;группу…</translation>
    </message>
    <message>
        <source>Save your own copy, with the answers</source>
        <translation>Сохранить ваш экземпляр с ответами</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ваш ответ</translation>
    </message>
    <message>
        <source>You have changed the settings since your answer was recorded. Which settings should be marked?</source>
        <translation>После записи ответа вы изменили параметры. Какие из них оценивать?</translation>
    </message>
    <message>
        <source>Those on &amp;screen</source>
        <translation>Те, что на &amp;экране</translation>
    </message>
    <message>
        <source>Those &amp;recorded</source>
        <translation>&amp;Записанные</translation>
    </message>
    <message>
        <source>On screen: %1
Recorded: %2</source>
        <translation>На экране: %1
Записано: %2</translation>
    </message>
</context>
<context>
    <name>pursuit::LabCheckDialog</name>
    <message>
        <source>What each kind of student gets</source>
        <translation>Что получает каждый тип студента</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>Проверка: %1</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Проверить снова</translation>
    </message>
    <message>
        <source>Save the students&apos; copy…</source>
        <translation>Сохранить экземпляр для студентов…</translation>
    </message>
    <message>
        <source>Taking the lab under %1 student ids…</source>
        <translation>Работа выполняется под разными номерами студентов (%1)…</translation>
    </message>
    <message>
        <source>Save the students&apos; copy</source>
        <translation>Сохранение экземпляра для студентов</translation>
    </message>
    <message>
        <source>Labs (*.toml)</source>
        <translation>Лабораторные работы (*.toml)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Записано: %1</translation>
    </message>
    <message>
        <source>It is for marks: the students&apos; copy has no answers, and no formulas to check by.</source>
        <translation>Работа на оценку: в экземпляре студентов нет ни ответов, ни формул для проверки.</translation>
    </message>
    <message>
        <source>It is for practice: the students&apos; copy keeps the formulas that it checks by. For marks, add the line for_marks = true.</source>
        <translation>Работа тренировочная: в экземпляре студентов остаются формулы для проверки. Для работы на оценку добавьте строку for_marks = true.</translation>
    </message>
</context>
<context>
    <name>pursuit::LecturePanel</name>
    <message>
        <source>List of scenes</source>
        <translation>Список сцен</translation>
    </message>
    <message>
        <source>Add this view as a scene</source>
        <translation>Добавить вид как сцену</translation>
    </message>
    <message>
        <source>Scene title</source>
        <translation>Название сцены</translation>
    </message>
    <message>
        <source>Scene caption</source>
        <translation>Подпись сцены</translation>
    </message>
    <message>
        <source>Scene notes</source>
        <translation>Заметки к сцене</translation>
    </message>
    <message>
        <source>Rename a scene</source>
        <translation>переименование сцены</translation>
    </message>
    <message>
        <source>Edit a scene&apos;s text</source>
        <translation>изменение текста сцены</translation>
    </message>
    <message>
        <source>Controls to pin</source>
        <translation>Какие параметры закрепить</translation>
    </message>
    <message>
        <source>Move the scene up</source>
        <translation>Переместить сцену вверх</translation>
    </message>
    <message>
        <source>Move the scene down</source>
        <translation>Переместить сцену вниз</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Replace the scene with the view on screen</source>
        <translation>Заменить сцену видом на экране</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete the scene</source>
        <translation>Удалить сцену</translation>
    </message>
    <message>
        <source>TITLE</source>
        <translation>НАЗВАНИЕ</translation>
    </message>
    <message>
        <source>CAPTION, FOR THE HALL</source>
        <translation>ПОДПИСЬ ДЛЯ ЗАЛА</translation>
    </message>
    <message>
        <source>NOTES, FOR YOU</source>
        <translation>ЗАМЕТКИ ДЛЯ СЕБЯ</translation>
    </message>
    <message>
        <source>Pin controls…</source>
        <translation>Закрепить параметры…</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Закреплено: %1</translation>
    </message>
    <message>
        <source>Move a scene</source>
        <translation>перемещение сцены</translation>
    </message>
    <message>
        <source>Delete a scene</source>
        <translation>удаление сцены</translation>
    </message>
    <message>
        <source>Pin a control</source>
        <translation>закрепление параметра</translation>
    </message>
    <message>
        <source>Back to the file&apos;s own experiment</source>
        <translation>К основному эксперименту файла</translation>
    </message>
    <message>
        <source>%1 (changed, not updated)</source>
        <translation>%1 (изменена, не обновлена)</translation>
    </message>
    <message>
        <source>What cannot be typeset</source>
        <translation>Что нельзя набрать</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Уравнения</translation>
    </message>
    <message>
        <source>Formulas go between dollar signs.</source>
        <translation>Формулы пишутся между знаками доллара.</translation>
    </message>
    <message>
        <source>Show the equations, the constants, the step and the schemes over the charts</source>
        <translation>Показывать над графиками уравнения, константы, шаг и схемы</translation>
    </message>
    <message>
        <source>Show or hide the equations</source>
        <translation>Показать или скрыть уравнения</translation>
    </message>
    <message>
        <source>Change the kind of scene</source>
        <translation>Изменить вид сцены</translation>
    </message>
    <message>
        <source>%1 (not what is on screen)</source>
        <translation>%1 (на экране другое)</translation>
    </message>
</context>
<context>
    <name>pursuit::LinkActions</name>
    <message>
        <source>&quot;%1&quot; is not the address of a site.</source>
        <translation>«%1» — не адрес сайта.</translation>
    </message>
    <message>
        <source>Copy &amp;link</source>
        <translation>Копировать ссы&amp;лку</translation>
    </message>
    <message>
        <source>Copy code to e&amp;mbed this scene</source>
        <translation>Копировать код &amp;для вставки этой сцены</translation>
    </message>
    <message>
        <source>The speaker&apos;s notes are left out.</source>
        <translation>Заметки докладчика не включены.</translation>
    </message>
    <message>
        <source>Whoever opens it will be asked for %1, so send that too.</source>
        <translation>У того, кто её откроет, запросят %1, поэтому отправьте и этот файл.</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Копировать ссылку</translation>
    </message>
    <message>
        <source>The address of a site that has Pursuit Lab, such as your course&apos;s:</source>
        <translation>Адрес сайта с Pursuit Lab, например сайта вашего курса:</translation>
    </message>
    <message>
        <source>It opens the students&apos; copy of the lab, with none of your answers.</source>
        <translation>Она открывает студенческий экземпляр работы, без ваших ответов.</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Скопировано в буфер обмена.</translation>
    </message>
    <message>
        <source>The browser did not allow the copy. Press Ctrl+C.</source>
        <translation>Браузер не разрешил копирование. Нажмите Ctrl+C.</translation>
    </message>
</context>
<context>
    <name>pursuit::Loader</name>
    <message>
        <source>Loading Pursuit Lab…</source>
        <translation>Загрузка Pursuit Lab…</translation>
    </message>
    <message>
        <source>This browser is too old for Pursuit Lab, or has WebAssembly turned off. Use Chrome or Edge 95, Firefox 113, Safari 16.4, or a later one.</source>
        <translation>Этот браузер слишком стар для Pursuit Lab, или в нём отключён WebAssembly. Нужен Chrome или Edge 95, Firefox 113, Safari 16.4 или новее.</translation>
    </message>
    <message>
        <source>Pursuit Lab needs JavaScript. Turn it on for this site.</source>
        <translation>Для Pursuit Lab нужен JavaScript. Включите его для этого сайта.</translation>
    </message>
    <message>
        <source>This page must come from a web server. Put its folder on one, or open the course&apos;s link.</source>
        <translation>Эту страницу должен отдавать веб-сервер. Поместите её папку на сервер или откройте ссылку курса.</translation>
    </message>
    <message>
        <source>Pursuit Lab could not be loaded. Check the connection, and reload the page.</source>
        <translation>Не удалось загрузить Pursuit Lab. Проверьте соединение и обновите страницу.</translation>
    </message>
    <message>
        <source>Pursuit Lab has stopped, perhaps for lack of memory. Reload the page to go on from the work that was last kept.</source>
        <translation>Pursuit Lab остановилась, возможно из-за нехватки памяти. Обновите страницу, чтобы продолжить с последнего сохранённого места.</translation>
    </message>
</context>
<context>
    <name>pursuit::MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Сцены</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Лабораторная</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Показ</translation>
    </message>
    <message>
        <source>Present (F5)</source>
        <translation>Начать показ (F5)</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>Экспорт рисунка</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>Созд&amp;ать</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Export figure…</source>
        <translation>&amp;Экспорт рисунка…</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>От&amp;чёт…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Title…</source>
        <translation>&amp;Название…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>The title of reports and handouts:</source>
        <translation>Название для отчётов и конспектов:</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>изменение названия</translation>
    </message>
    <message>
        <source>&amp;Solve again</source>
        <translation>Пере&amp;считать</translation>
    </message>
    <message>
        <source>&amp;Lecture</source>
        <translation>&amp;Лекция</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Начать показ</translation>
    </message>
    <message>
        <source>Present from this &amp;scene</source>
        <translation>Показ с этой &amp;сцены</translation>
    </message>
    <message>
        <source>&amp;Add this view as a scene</source>
        <translation>&amp;Добавить вид как сцену</translation>
    </message>
    <message>
        <source>L&amp;abs</source>
        <translation>Ла&amp;бораторные</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Тёмная тема</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>С&amp;ервис</translation>
    </message>
    <message>
        <source>&amp;Scheme editor…</source>
        <translation>&amp;Редактор методов…</translation>
    </message>
    <message>
        <source>&amp;Plugins and scheme cards…</source>
        <translation>&amp;Модули и карточки методов…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Pursuit Lab[*]</source>
        <translation>Pursuit Lab[*]</translation>
    </message>
    <message>
        <source>%1[*] – Pursuit Lab</source>
        <translation>%1[*] – Pursuit Lab</translation>
    </message>
    <message>
        <source>Re&amp;cover unsaved work…</source>
        <translation>&amp;Восстановить несохранённое…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Несохранённой работы для восстановления нет.</translation>
    </message>
    <message>
        <source>&amp;Go to the lab panel, or back to the charts</source>
        <translation>К &amp;панели работы или обратно к графикам</translation>
    </message>
    <message>
        <source>Paused at scene %1. F5 goes on from here.</source>
        <translation>Пауза на сцене %1. F5 продолжит с этого места.</translation>
    </message>
    <message>
        <source>Hover over a chart to read it; the wheel zooms. F6 goes between the lab and the charts, and F1 lists the keys.</source>
        <translation>Наведите указатель на график, чтобы прочесть значения; колесо меняет масштаб. F6 — между работой и графиками, F1 — список клавиш.</translation>
    </message>
    <message>
        <source>Take over the presented changes</source>
        <translation>перенос изменений из показа</translation>
    </message>
    <message>
        <source>Press and hold a point of a chart to read it. Two fingers zoom, and a double tap resets.</source>
        <translation>Нажмите на точку графика и удерживайте, чтобы прочесть значение. Два пальца меняют масштаб, двойное касание сбрасывает его.</translation>
    </message>
    <message>
        <source>Compose</source>
        <translation>Составить</translation>
    </message>
    <message>
        <source>Compose a figure of several panels</source>
        <translation>Составить рисунок из нескольких панелей</translation>
    </message>
    <message>
        <source>Co&amp;mpose a figure…</source>
        <translation>Составной рис&amp;унок…</translation>
    </message>
</context>
<context>
    <name>pursuit::MarkingDialog</name>
    <message>
        <source>How the class did</source>
        <translation>Результаты группы</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход выполнения</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Записано: %1</translation>
    </message>
    <message>
        <source>No browser could be started. The summary is in %1.</source>
        <translation>Не удалось запустить браузер. Сводка находится в %1.</translation>
    </message>
    <message>
        <source>Predictions against outcomes</source>
        <translation>Прогнозы и результаты</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Nothing needs a second look.</source>
        <translation>Ничто не требует внимания.</translation>
    </message>
    <message>
        <source>Pages of marking</source>
        <translation>Страницы проверки</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation>Проверка группы</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>Read the summary</source>
        <translation>Открыть сводку</translation>
    </message>
    <message>
        <source>Write the marks</source>
        <translation>Записать баллы</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Cancelled. The marks are as they were.</source>
        <translation>Отменено. Баллы остались прежними.</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>Проверить снова</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Идёт проверка…</translation>
    </message>
    <message>
        <source>Writing the marks…</source>
        <translation>Запись баллов…</translation>
    </message>
    <message>
        <source>Double-click a mark to see the answer, and to change it.</source>
        <translation>Дважды щёлкните по баллу, чтобы увидеть ответ и изменить балл.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Teach again</source>
        <translation>Что повторить</translation>
    </message>
    <message>
        <source>Your changes are saved. They go into the marks and the feedback when you write the marks, or close this window.</source>
        <translation>Изменения сохранены. В баллы и отзывы они попадут, когда вы запишете баллы или закроете окно.</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Заметки (%1)</translation>
    </message>
    <message>
        <source>“Write the marks” downloads the marks so far.</source>
        <translation>Кнопка «Записать баллы» скачивает уже выставленные баллы.</translation>
    </message>
</context>
<context>
    <name>pursuit::MarkingForm</name>
    <message>
        <source>Write the marks to</source>
        <translation>Куда записать баллы</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Таблица (*.csv)</translation>
    </message>
    <message>
        <source>Column for the marks</source>
        <translation>Столбец для баллов</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>Сданные работы</translation>
    </message>
    <message>
        <source>the zip from Moodle, Canvas or Blackboard, or a folder</source>
        <translation>zip из Moodle, Canvas или Blackboard либо папка</translation>
    </message>
    <message>
        <source>Zip…</source>
        <translation>Архив…</translation>
    </message>
    <message>
        <source>Downloads (*.zip);;All files (*)</source>
        <translation>Архивы (*.zip);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Папка…</translation>
    </message>
    <message>
        <source>Choose a folder of submissions</source>
        <translation>Выбрать папку с работами</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Ведомость</translation>
    </message>
    <message>
        <source>as the course system exports it; optional</source>
        <translation>как её выгружает учебная система; необязательно</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Gradebooks (*.csv *.xls *.tsv *.txt);;All files (*)</source>
        <translation>Ведомости (*.csv *.xls *.tsv *.txt);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Your copy of the lab</source>
        <translation>Ваш экземпляр работы</translation>
    </message>
    <message>
        <source>not needed for a bundled lab</source>
        <translation>для встроенной работы не нужен</translation>
    </message>
    <message>
        <source>Labs (*.toml)</source>
        <translation>Лабораторные работы (*.toml)</translation>
    </message>
    <message>
        <source>Your gradebook is not changed: a copy of it gets the marks. Your own points and comments are kept, so you can mark again when late files arrive.</source>
        <translation>Ваша ведомость не меняется: баллы попадают в её копию. Ваши баллы и комментарии сохраняются, поэтому опоздавшие работы можно проверить позже.</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Выбрать: %1</translation>
    </message>
    <message>
        <source>Choose one…</source>
        <translation>Выберите…</translation>
    </message>
    <message>
        <source>Use the same files as last time</source>
        <translation>Взять те же файлы, что в прошлый раз</translation>
    </message>
</context>
<context>
    <name>pursuit::NotesWindow</name>
    <message>
        <source>Speaker&apos;s notes</source>
        <translation>Заметки лектора</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 из %2: %3</translation>
    </message>
    <message>
        <source>This is the last scene.</source>
        <translation>Это последняя сцена.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
</context>
<context>
    <name>pursuit::OwnSettings</name>
    <message>
        <source>Give it a setting of its own…</source>
        <translation>Задать свою настройку…</translation>
    </message>
    <message>
        <source>Give the panel a setting of its own</source>
        <translation>Задать панели свою настройку</translation>
    </message>
    <message>
        <source>Use the experiment&apos;s %1</source>
        <translation>Взять из эксперимента: %1</translation>
    </message>
    <message>
        <source>Use the experiment&apos;s setting</source>
        <translation>Взять настройку из эксперимента</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Изменить: %1</translation>
    </message>
</context>
<context>
    <name>pursuit::PanelForm</name>
    <message>
        <source>Chart</source>
        <translation>График</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Runs in this panel</source>
        <translation>Расчёты на этой панели</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Расчёт</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Стадия</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Расчёты</translation>
    </message>
    <message>
        <source>Change a panel</source>
        <translation>Изменить панель</translation>
    </message>
    <message>
        <source>A part of its panel</source>
        <translation>Часть своей панели</translation>
    </message>
    <message>
        <source>In the grid</source>
        <translation>В сетке</translation>
    </message>
    <message>
        <source>An inset in %1</source>
        <translation>Врезка в %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>%1, or - for none</source>
        <translation>%1, или -, чтобы убрать</translation>
    </message>
    <message>
        <source>Change a panel&apos;s chart</source>
        <translation>Изменить график панели</translation>
    </message>
    <message>
        <source>Move a panel</source>
        <translation>Переместить панель</translation>
    </message>
    <message>
        <source>Choose a panel&apos;s runs</source>
        <translation>Выбрать расчёты панели</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Только %1</translation>
    </message>
</context>
<context>
    <name>pursuit::PasteBox</name>
    <message>
        <source>Open a file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Open what a program printed</source>
        <translation>Открыть вывод программы</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>pursuit::PluginsDialog</name>
    <message>
        <source>Plugins</source>
        <translation>Модули</translation>
    </message>
    <message>
        <source>Plugins are looked for in these folders. PURSUITLAB_PLUGIN_PATH adds more.</source>
        <translation>Модули ищутся в этих папках. Другие папки можно добавить в PURSUITLAB_PLUGIN_PATH.</translation>
    </message>
    <message>
        <source>Refused (%1)</source>
        <translation>Отклонённые (%1)</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Отклонён</translation>
    </message>
    <message>
        <source>Scenarios (%1)</source>
        <translation>Сценарии (%1)</translation>
    </message>
    <message>
        <source>Schemes (%1)</source>
        <translation>Методы (%1)</translation>
    </message>
    <message>
        <source>Faults (%1)</source>
        <translation>Сбои (%1)</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Сбои</translation>
    </message>
    <message>
        <source>A plugin was refused</source>
        <translation>Модуль отклонён</translation>
    </message>
    <message>
        <source>A plugin has a fault</source>
        <translation>Сбой в модуле</translation>
    </message>
</context>
<context>
    <name>pursuit::Presenter</name>
    <message>
        <source>Presentation</source>
        <translation>Показ</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>Пустой экран</translation>
    </message>
    <message>
        <source>Esc ends</source>
        <translation>Esc — выход</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Change anything in this scene, until you move on (E)</source>
        <translation>Изменить что угодно в этой сцене, до перехода к другой (E)</translation>
    </message>
    <message>
        <source>The end. Esc leaves.</source>
        <translation>Конец. Esc — выход.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Закончить показ</translation>
    </message>
</context>
<context>
    <name>pursuit::Reader</name>
    <message>
        <source>‹ Back</source>
        <translation>‹ Назад</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Далее ›</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Open this in the whole workbench</source>
        <translation>Открыть это в полном окне программы</translation>
    </message>
</context>
<context>
    <name>pursuit::RecordForm</name>
    <message>
        <source>Entry of %1</source>
        <translation>Запись: %1</translation>
    </message>
    <message>
        <source>Remove this entry</source>
        <translation>Удалить эту запись</translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation>Добавить запись</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
</context>
<context>
    <name>pursuit::ReportDialog</name>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Конспект</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>HTML</source>
        <translation>HTML</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Your own remarks, with formulas between dollar signs. They are saved with the experiment.</source>
        <translation>Ваши замечания, формулы между знаками доллара. Они сохраняются с экспериментом.</translation>
    </message>
</context>
<context>
    <name>pursuit::ResultsPanel</name>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
</context>
<context>
    <name>pursuit::RunsPanel</name>
    <message>
        <source>+ Add a run</source>
        <translation>+ Добавить расчёт</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>Добавление расчёта</translation>
    </message>
</context>
<context>
    <name>pursuit::SchemeCardView</name>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Stability region</source>
        <translation>Область устойчивости</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Устойчив</translation>
    </message>
</context>
<context>
    <name>pursuit::SchemeDialog</name>
    <message>
        <source>Start from</source>
        <translation>За основу</translation>
    </message>
    <message>
        <source>Scheme editor</source>
        <translation>Редактор методов</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Open a scheme file…</source>
        <translation>Открыть файл метода…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Сохранить в файл…</translation>
    </message>
    <message>
        <source>Add as a run</source>
        <translation>Добавить как расчёт</translation>
    </message>
    <message>
        <source>Discard the changes to this scheme?</source>
        <translation>Отказаться от изменений в этом методе?</translation>
    </message>
    <message>
        <source>Update its runs</source>
        <translation>Обновить его расчёты</translation>
    </message>
    <message>
        <source>My scheme</source>
        <translation>Мой метод</translation>
    </message>
    <message>
        <source>Open a scheme file</source>
        <translation>Открыть файл метода</translation>
    </message>
    <message>
        <source>Scheme files (*.toml)</source>
        <translation>Файлы методов (*.toml)</translation>
    </message>
    <message>
        <source>Save the scheme</source>
        <translation>Сохранить метод</translation>
    </message>
    <message>
        <source>Scheme file (*.toml)</source>
        <translation>Файл метода (*.toml)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Не сохранять</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Коэффициенты</translation>
    </message>
    <message>
        <source>%1 is more than a fixed sum of slopes, so it can be shown but not changed here.</source>
        <translation>%1 не сводится к постоянной сумме наклонов, поэтому здесь его можно посмотреть, но не изменить.</translation>
    </message>
    <message>
        <source>The lab&apos;s task does not let you add this scheme. You can still save it as a file.</source>
        <translation>Задание не позволяет добавить этот метод. Его можно сохранить в файл.</translation>
    </message>
</context>
<context>
    <name>pursuit::SearchPage</name>
    <message>
        <source>Neighbours</source>
        <translation>Соседи</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Run to inspect</source>
        <translation>Расчёт для разбора</translation>
    </message>
    <message>
        <source>Step number</source>
        <translation>Номер шага</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Ход поиска</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Назад</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>На шаг назад</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Далее ›</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>На шаг вперёд</translation>
    </message>
</context>
<context>
    <name>pursuit::SettingsForm</name>
    <message>
        <source>Use the common %1</source>
        <translation>Вернуть общее значение: %1</translation>
    </message>
    <message>
        <source>Use the common setting</source>
        <translation>возврат к общему значению</translation>
    </message>
    <message>
        <source>How steps are given</source>
        <translation>Способ задания шагов</translation>
    </message>
    <message>
        <source>Runs that have their own: %1</source>
        <translation>Расчёты со своим значением: %1</translation>
    </message>
</context>
<context>
    <name>pursuit::Slide</name>
    <message>
        <source>Slide</source>
        <translation>Слайд</translation>
    </message>
</context>
<context>
    <name>pursuit::SlidePreview</name>
    <message>
        <source>Preview of the slide</source>
        <translation>Предпросмотр слайда</translation>
    </message>
    <message>
        <source>This scene is a slide. The Experiment tab brings the charts back.</source>
        <translation>Эта сцена — слайд. Вкладка «Эксперимент» вернёт графики.</translation>
    </message>
</context>
<context>
    <name>pursuit::StatementView</name>
    <message>
        <source>The problem</source>
        <translation>Задача</translation>
    </message>
</context>
<context>
    <name>pursuit::SteeringGame</name>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Click where you will run, or press an arrow key. Esc stops.</source>
        <translation>Щёлкните, куда бежать, или нажмите стрелку. Esc — стоп.</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>Против метода %1: %2</translation>
    </message>
</context>
<context>
    <name>pursuit::StepEditor</name>
    <message>
        <source>Lines of the step</source>
        <translation>Строки шага</translation>
    </message>
    <message>
        <source>Coefficients of the step</source>
        <translation>Коэффициенты шага</translation>
    </message>
</context>
<context>
    <name>pursuit::StepPage</name>
    <message>
        <source>Errors of this step</source>
        <translation>Погрешности этого шага</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Run to inspect</source>
        <translation>Расчёт для разбора</translation>
    </message>
    <message>
        <source>Whom to follow</source>
        <translation>За кем следить</translation>
    </message>
    <message>
        <source>Step number</source>
        <translation>Номер шага</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>Угадать</translation>
    </message>
    <message>
        <source>Hide each step until you have clicked where it will land.</source>
        <translation>Скрывать каждый шаг, пока вы не щёлкнете там, куда он приведёт.</translation>
    </message>
    <message>
        <source>Stretch sideways</source>
        <translation>Растянуть вбок</translation>
    </message>
    <message>
        <source>Widen distances across the step, so that nearly parallel arrows come apart.</source>
        <translation>Увеличить расстояния поперёк шага, чтобы почти параллельные стрелки разошлись.</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Назад</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>Предыдущий этап</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Далее ›</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Следующий этап</translation>
    </message>
    <message>
        <source>closing segment</source>
        <translation>завершающий участок</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>шаг %1</translation>
    </message>
    <message>
        <source>%1, %2: stage %3 of %4</source>
        <translation>%1, %2: этап %3 из %4</translation>
    </message>
    <message>
        <source>Click to guess</source>
        <translation>Щёлкните, чтобы угадать</translation>
    </message>
    <message>
        <source>Where will the next point land? Click there.</source>
        <translation>Куда попадёт следующая точка? Щёлкните там.</translation>
    </message>
    <message>
        <source>Go back to see each stage.</source>
        <translation>Вернитесь назад, чтобы увидеть каждый этап.</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Локальная</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Глобальная</translation>
    </message>
</context>
<context>
    <name>pursuit::StudentDialog</name>
    <message>
        <source>Student id</source>
        <translation>Код студента</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Your numbers come from your student id, so type it as your instructor knows it.</source>
        <translation>Ваши числа зависят от кода студента, поэтому введите его так, как он записан у преподавателя.</translation>
    </message>
    <message>
        <source>Student &amp;id</source>
        <translation>&amp;Код студента</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Имя</translation>
    </message>
    <message>
        <source>There is saved work for this id. You will go on where you left off.</source>
        <translation>Для этого кода есть сохранённые ответы. Вы продолжите с того места, где остановились.</translation>
    </message>
    <message>
        <source>You will start from the beginning.</source>
        <translation>Вы начнёте с начала.</translation>
    </message>
</context>
<context>
    <name>pursuit::StudyControls</name>
    <message>
        <source>Setting to vary</source>
        <translation>Изменяемый параметр</translation>
    </message>
    <message>
        <source>Second setting to vary</source>
        <translation>Второй изменяемый параметр</translation>
    </message>
    <message>
        <source>From</source>
        <translation>От</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>Second from</source>
        <translation>Второй: от</translation>
    </message>
    <message>
        <source>Second to</source>
        <translation>Второй: до</translation>
    </message>
    <message>
        <source>Second points</source>
        <translation>Второй: точки</translation>
    </message>
    <message>
        <source>from</source>
        <translation>от</translation>
    </message>
    <message>
        <source>to</source>
        <translation>до</translation>
    </message>
    <message>
        <source>points</source>
        <translation>точек</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Менять</translation>
    </message>
    <message>
        <source>and</source>
        <translation>и</translation>
    </message>
    <message>
        <source>Change the study</source>
        <translation>изменение исследования</translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>больше ничего</translation>
    </message>
</context>
<context>
    <name>pursuit::Timeline</name>
    <message>
        <source>Play or pause</source>
        <translation>Воспроизведение или пауза</translation>
    </message>
    <message>
        <source>Playing speed</source>
        <translation>Скорость воспроизведения</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>На шаг назад</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>На шаг вперёд</translation>
    </message>
</context>
<context>
    <name>pursuit::Tr</name>
    <message>
        <source>Start from one of the scenario&apos;s presets.</source>
        <translation>Начать с одного из примеров сценария.</translation>
    </message>
    <message>
        <source>Change a setting; repeat it for more. `describe` lists the keys.</source>
        <translation>Изменить параметр; можно повторять. Ключи выводит `describe`.</translation>
    </message>
    <message>
        <source>One run for each scheme, by id or scheme file.</source>
        <translation>По расчёту на каждый метод, заданный идентификатором или файлом.</translation>
    </message>
    <message>
        <source>Use a lecture&apos;s scene in place of the file&apos;s own experiment.</source>
        <translation>Взять сцену лекции вместо основного эксперимента файла.</translation>
    </message>
    <message>
        <source>The file to write; -o for short.</source>
        <translation>Выходной файл; кратко -o.</translation>
    </message>
    <message>
        <source>What to draw: %1, or a scenario&apos;s own plot.</source>
        <translation>Что рисовать: %1 или собственный график сценария.</translation>
    </message>
    <message>
        <source>Show the time cursor there.</source>
        <translation>Показать курсор времени в этот момент.</translation>
    </message>
    <message>
        <source>Where a 3D view is seen from, such as 30deg,25deg.</source>
        <translation>Направление взгляда для трёхмерного вида, например 30deg,25deg.</translation>
    </message>
    <message>
        <source>Start from a style: %1.</source>
        <translation>Взять за основу стиль: %1.</translation>
    </message>
    <message>
        <source>The figure&apos;s width, such as 85mm.</source>
        <translation>Ширина рисунка, например 85mm.</translation>
    </message>
    <message>
        <source>The figure&apos;s height.</source>
        <translation>Высота рисунка.</translation>
    </message>
    <message>
        <source>The size of its type; 8pt by default.</source>
        <translation>Размер шрифта; по умолчанию 8pt.</translation>
    </message>
    <message>
        <source>The resolution of a PNG; 300 by default.</source>
        <translation>Разрешение PNG; по умолчанию 300.</translation>
    </message>
    <message>
        <source>Draw in shades of grey.</source>
        <translation>Рисовать в оттенках серого.</translation>
    </message>
    <message>
        <source>Draw in colour, though the file says grey.</source>
        <translation>Рисовать в цвете, даже если в файле задан серый.</translation>
    </message>
    <message>
        <source>Leave the experiment out of the file.</source>
        <translation>Не вкладывать эксперимент в файл.</translation>
    </message>
    <message>
        <source>Carry the experiment inside, though the file says not to.</source>
        <translation>Вложить эксперимент, даже если в файле задано иное.</translation>
    </message>
    <message>
        <source>An SVG&apos;s text: outlines (the default) or editable.</source>
        <translation>Текст в SVG: outlines (контуры, по умолчанию) или editable (редактируемый).</translation>
    </message>
    <message>
        <source>Where the legend goes: %1.</source>
        <translation>Положение легенды: %1.</translation>
    </message>
    <message>
        <source>The x axis&apos;s label, such as &apos;Step $h_0$ (s)&apos;; repeat it for the next panel.</source>
        <translation>Подпись оси x, например &apos;Шаг $h_0$ (с)&apos;; повторите для следующей панели.</translation>
    </message>
    <message>
        <source>The y axis&apos;s label.</source>
        <translation>Подпись оси y.</translation>
    </message>
    <message>
        <source>The z axis&apos;s label.</source>
        <translation>Подпись оси z.</translation>
    </message>
    <message>
        <source>The x axis&apos;s range; an end may be left out. Repeat it for the next panel.</source>
        <translation>Диапазон оси x; одну границу можно опустить. Повторите для следующей панели.</translation>
    </message>
    <message>
        <source>The y axis&apos;s range.</source>
        <translation>Диапазон оси y.</translation>
    </message>
    <message>
        <source>The z axis&apos;s range.</source>
        <translation>Диапазон оси z.</translation>
    </message>
    <message>
        <source>An animation&apos;s size in pixels, or just its width.</source>
        <translation>Размер анимации в пикселях или только её ширина.</translation>
    </message>
    <message>
        <source>Its length; 4 by default.</source>
        <translation>Её длительность; по умолчанию 4.</translation>
    </message>
    <message>
        <source>Its frames a second; 25 by default.</source>
        <translation>Число кадров в секунду; по умолчанию 25.</translation>
    </message>
    <message>
        <source>Your own notes; repeat it for more paragraphs.</source>
        <translation>Ваши заметки; повторите для следующих абзацев.</translation>
    </message>
    <message>
        <source>a4 (the default) or letter.</source>
        <translation>a4 (по умолчанию) или letter.</translation>
    </message>
    <message>
        <source>The studies to report, or none.</source>
        <translation>Исследования для отчёта или none.</translation>
    </message>
    <message>
        <source>Which step; the first is 1.</source>
        <translation>Номер шага, начиная с 1.</translation>
    </message>
    <message>
        <source>Which stage of the step, as `explain` numbers them.</source>
        <translation>Номер этапа шага, как в выводе `explain`.</translation>
    </message>
    <message>
        <source>Whose step to draw; the first run is 1.</source>
        <translation>Номер расчёта, шаг которого рисовать, начиная с 1.</translation>
    </message>
    <message>
        <source>The agent or variable whose step is shown.</source>
        <translation>Объект или переменная, чей шаг показывается.</translation>
    </message>
    <message>
        <source>Convergence and work: the numbers of equal steps to try.</source>
        <translation>Сходимость и затраты: какие числа равных шагов испытать.</translation>
    </message>
    <message>
        <source>Convergence and work: when to measure; by default before the first event.</source>
        <translation>Сходимость и затраты: момент измерения; по умолчанию до первого события.</translation>
    </message>
    <message>
        <source>Convergence: the least and the most steps to fit the order to.</source>
        <translation>Сходимость: наименьшее и наибольшее число шагов для оценки порядка.</translation>
    </message>
    <message>
        <source>Sweep: what to record: %1, or a scenario&apos;s own metric.</source>
        <translation>Перебор: что записывать: %1 или собственный показатель сценария.</translation>
    </message>
    <message>
        <source>Optimize: the metric to make greatest.</source>
        <translation>Оптимизация: максимизируемый показатель.</translation>
    </message>
    <message>
        <source>Optimize: the metric to make least.</source>
        <translation>Оптимизация: минимизируемый показатель.</translation>
    </message>
    <message>
        <source>Whose sheet to show.</source>
        <translation>Чей лист заданий показать.</translation>
    </message>
    <message>
        <source>Add the instructor&apos;s notes and the worked solutions.</source>
        <translation>Добавить заметки для преподавателя и образцы решений.</translation>
    </message>
    <message>
        <source>How many student ids to try; 50 by default.</source>
        <translation>Сколько кодов студентов испытать; по умолчанию 50.</translation>
    </message>
    <message>
        <source>The instructor&apos;s copy of the lab, unless it is a bundled one.</source>
        <translation>Преподавательский экземпляр работы, если она не встроенная.</translation>
    </message>
    <message>
        <source>Print JSON in place of text.</source>
        <translation>Выводить JSON вместо текста.</translation>
    </message>
    <message>
        <source>The language of messages.</source>
        <translation>Язык сообщений.</translation>
    </message>
    <message>
        <source>Use at most this many threads.</source>
        <translation>Наибольшее число потоков.</translation>
    </message>
    <message>
        <source>Show this help; -h for short.</source>
        <translation>Показать эту справку; кратко -h.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Open the workbench, with a file or a scenario if one is named.</source>
        <translation>Открыть окно программы — с файлом или сценарием, если он указан.</translation>
    </message>
    <message>
        <source>List scenarios, schemes and labs, and refused plugins with the reason.</source>
        <translation>Перечислить сценарии, методы и работы, а также отклонённые модули с причиной.</translation>
    </message>
    <message>
        <source>Show a scenario&apos;s parameters and presets, or a scheme&apos;s formula and order.</source>
        <translation>Показать параметры и примеры сценария или формулу и порядок метода.</translation>
    </message>
    <message>
        <source>Run an experiment, and print a table of results.</source>
        <translation>Выполнить эксперимент и вывести таблицу результатов.</translation>
    </message>
    <message>
        <source>Work through one step, stage by stage.</source>
        <translation>Разобрать один шаг по этапам.</translation>
    </message>
    <message>
        <source>Write a report, or a lecture&apos;s handout (.pdf .html .md .tex).</source>
        <translation>Записать отчёт или конспект лекции (.pdf .html .md .tex).</translation>
    </message>
    <message>
        <source>Print a student&apos;s sheet, or with -o write it as a report is written.</source>
        <translation>Вывести лист заданий студента, а с -o — записать его так же, как отчёт.</translation>
    </message>
    <message>
        <source>Find a lab&apos;s mistakes, and prove its marking. With -o, write the students&apos; copy.</source>
        <translation>Найти ошибки в работе и испытать её проверку. С -o — записать экземпляр для студентов.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Команды «%1» нет.</translation>
    </message>
    <message>
        <source>Settings are given as --set KEY=VALUE.</source>
        <translation>Параметры задаются так: --set КЛЮЧ=ЗНАЧЕНИЕ.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Опции %1 нет.</translation>
    </message>
    <message>
        <source>%1 does not go with &quot;%2&quot;.</source>
        <translation>%1 не сочетается с «%2».</translation>
    </message>
    <message>
        <source>For the setting, write --set %1=VALUE.</source>
        <translation>Чтобы задать параметр, пишите --set %1=ЗНАЧЕНИЕ.</translation>
    </message>
    <message>
        <source>Usage: %1. Add --help for the options and examples.</source>
        <translation>Использование: %1. Опции и примеры покажет --help.</translation>
    </message>
    <message>
        <source>Usage: %1 [OPTIONS]</source>
        <translation>Использование: %1 [ОПЦИИ]</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Команды, у каждой своя справка --help:</translation>
    </message>
    <message>
        <source>LAB is a lab file, or a bundled lab&apos;s id.</source>
        <translation>LAB — файл работы или идентификатор встроенной работы.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Опции:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Примеры:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, whatever the outcome of the chase; 2 bad input; 1 any other failure.</source>
        <translation>Код завершения: 0 — выполнено, при любом исходе погони; 2 — неверные входные данные; 1 — любой другой сбой.</translation>
    </message>
    <message>
        <source>with %1=%2</source>
        <translation>при %1=%2</translation>
    </message>
    <message>
        <source>Source of the problem: %1</source>
        <translation>Источник задачи: %1</translation>
    </message>
    <message>
        <source>Parameters:</source>
        <translation>Параметры:</translation>
    </message>
    <message>
        <source>Solver settings:</source>
        <translation>Параметры решателя:</translation>
    </message>
    <message>
        <source>Metrics: %1</source>
        <translation>Показатели: %1</translation>
    </message>
    <message>
        <source>Plots of its own: %1</source>
        <translation>Собственные графики: %1</translation>
    </message>
    <message>
        <source>Presets, the default first:</source>
        <translation>Примеры (первый — по умолчанию):</translation>
    </message>
    <message>
        <source>Refused plugin</source>
        <translation>Отклонённый модуль</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>There is no scenario or scheme &quot;%1&quot;.</source>
        <translation>Сценария или метода «%1» нет.</translation>
    </message>
    <message>
        <source>%1, step %2, following: %3</source>
        <translation>%1, шаг %2, объект: %3</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Error at %1:</source>
        <translation>Погрешность в момент %1:</translation>
    </message>
    <message>
        <source>For every value, add --json, or export the sweep view to a CSV file.</source>
        <translation>Чтобы получить все значения, добавьте --json или экспортируйте вид sweep в файл CSV.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Записано: %1</translation>
    </message>
    <message>
        <source>There is no study &quot;%1&quot;.</source>
        <translation>Исследования «%1» нет.</translation>
    </message>
    <message>
        <source>--student: the id is empty.</source>
        <translation>--student: код пуст.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>Образец решения</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Без ответа</translation>
    </message>
    <message>
        <source>Guesser</source>
        <translation>Наугад</translation>
    </message>
    <message>
        <source>Copier</source>
        <translation>Списано</translation>
    </message>
    <message>
        <source>Student ids tried: %1. For each, the worked solution gets full marks, and a blank one none.</source>
        <translation>Испытано кодов студентов: %1. Для каждого образец решения получает полный балл, а пустой ответ — ноль.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Минуты</translation>
    </message>
    <message>
        <source>There is no command, scenario or file &quot;%1&quot;.</source>
        <translation>Команды, сценария или файла «%1» нет.</translation>
    </message>
    <message>
        <source>--set %1 has no value. Write it as KEY=VALUE.</source>
        <translation>В --set %1 нет значения. Пишите КЛЮЧ=ЗНАЧЕНИЕ.</translation>
    </message>
    <message>
        <source>This scenario is a search, so schemes and their settings have no effect. See the setting %1.</source>
        <translation>Этот сценарий — поиск, поэтому методы и их параметры ни на что не влияют. См. параметр %1.</translation>
    </message>
    <message>
        <source>%1 has no effect while %2 is given.</source>
        <translation>%1 не действует, пока задан параметр %2.</translation>
    </message>
    <message>
        <source>%1 has effect only with %2=%3.</source>
        <translation>%1 действует только при %2=%3.</translation>
    </message>
    <message>
        <source>Give --maximize or --minimize, not both.</source>
        <translation>Укажите либо --maximize, либо --minimize, но не обе опции.</translation>
    </message>
    <message>
        <source>Put that file beside it, or name one with --set %1=FILE.</source>
        <translation>Положите этот файл рядом или укажите другой: --set %1=ФАЙЛ.</translation>
    </message>
    <message>
        <source>--scene: %1 has no scenes.</source>
        <translation>--scene: в %1 нет сцен.</translation>
    </message>
    <message>
        <source>The results could not be written to standard output.</source>
        <translation>Не удалось записать результаты в стандартный вывод.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Предупреждение: %1</translation>
    </message>
    <message>
        <source>%1% done. Ctrl+C cancels.</source>
        <translation>Выполнено %1%. Ctrl+C — отмена.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Шаг %1 из %2</translation>
    </message>
    <message>
        <source>A study does not move. Animate a chase, a search or a step.</source>
        <translation>В исследовании ничего не движется. Анимировать можно погоню, поиск или шаг.</translation>
    </message>
    <message>
        <source>Nothing moves in this view. Animate a chase, a search or a step.</source>
        <translation>В этом виде ничего не движется. Анимировать можно погоню, поиск или шаг.</translation>
    </message>
    <message>
        <source>Save the experiment file</source>
        <translation>Сохранить файл эксперимента</translation>
    </message>
    <message>
        <source>%1 has too many steps to list, so the file has an even choice of them.</source>
        <translation>В расчёте «%1» слишком много шагов, поэтому в файл вошла их равномерная выборка.</translation>
    </message>
    <message>
        <source>This file carries its experiment. Pursuit Lab %1 makes it all again with:</source>
        <translation>В этот файл вложен его эксперимент. Pursuit Lab %1 воспроизводит всё командой:</translation>
    </message>
    <message>
        <source>From the experiment beside this file, Pursuit Lab %1 makes it all again with:</source>
        <translation>По эксперименту, лежащему рядом с этим файлом, Pursuit Lab %1 воспроизводит всё командой:</translation>
    </message>
    <message>
        <source>The GIF could not be encoded.</source>
        <translation>Не удалось закодировать GIF.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Не удаётся создать папку %1.</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Предположение: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Ответ: %1</translation>
    </message>
    <message>
        <source>Explanation: %1</source>
        <translation>Объяснение: %1</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Предположение</translation>
    </message>
    <message>
        <source>Notes for the instructor</source>
        <translation>Заметки для преподавателя</translation>
    </message>
    <message>
        <source>Predict: %1</source>
        <translation>Предположите: %1</translation>
    </message>
    <message>
        <source>Explain: %1</source>
        <translation>Объясните: %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Баллов: %1</translation>
    </message>
    <message>
        <source>Self-check: %1</source>
        <translation>Самопроверка: %1</translation>
    </message>
    <message>
        <source>Marks: %1 of %2</source>
        <translation>Баллы: %1 из %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 из %3</translation>
    </message>
    <message>
        <source>Mean mark</source>
        <translation>Средний балл</translation>
    </message>
    <message>
        <source>Not fully right</source>
        <translation>Не вполне верно</translation>
    </message>
    <message>
        <source>Most often</source>
        <translation>Чаще всего</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>An MP4 needs the program ffmpeg, which is not installed or not on the PATH. Install it, or export a GIF, which needs nothing.</source>
        <translation>Для MP4 нужна программа ffmpeg, а она не установлена или не найдена в PATH. Установите её или экспортируйте GIF: для него ничего не нужно.</translation>
    </message>
    <message>
        <source>There is no temporary folder for ffmpeg to work in: %1.</source>
        <translation>Нет временной папки для работы ffmpeg: %1.</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>Программе ffmpeg не удалось создать видео: %1</translation>
    </message>
    <message>
        <source>%1 has no experiment inside. It was exported without one, or another program made or rewrote it.</source>
        <translation>В %1 не вложен эксперимент. Файл экспортирован без него либо создан или перезаписан другой программой.</translation>
    </message>
    <message>
        <source>%1: the file&apos;s name must end in .%2.</source>
        <translation>%1: имя файла должно оканчиваться на .%2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: its folder does not exist.</source>
        <translation>Не удаётся записать %1: такой папки нет.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Не удаётся записать %1: %2.</translation>
    </message>
    <message>
        <source>the axis is logarithmic, so both ends must be above 0.</source>
        <translation>ось логарифмическая, поэтому обе границы должны быть больше 0.</translation>
    </message>
    <message>
        <source>%1 leaves nothing to draw. Give both ends, or ones that are further apart.</source>
        <translation>При %1 рисовать нечего. Задайте обе границы или раздвиньте их.</translation>
    </message>
    <message>
        <source>The figure is too small for %1 pt type. Make its width or height larger, or its font size smaller.</source>
        <translation>Рисунок слишком мал для шрифта %1 пт. Увеличьте ширину или высоту либо уменьшите шрифт.</translation>
    </message>
    <message>
        <source>The image would have too many pixels. Choose a lower dpi.</source>
        <translation>В изображении получится слишком много пикселей. Уменьшите разрешение (dpi).</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Недостаточно памяти.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>Постановка задачи</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Schemes</source>
        <translation>Методы</translation>
    </message>
    <message>
        <source>%1: order %2, %3</source>
        <translation>%1: порядок %2, %3</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Сходимость</translation>
    </message>
    <message>
        <source>Error against work</source>
        <translation>Погрешность и затраты</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Устойчивость</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>The best setting</source>
        <translation>Лучшее значение параметра</translation>
    </message>
    <message>
        <source>Figure %1. %2. %3</source>
        <translation>Рис. %1. %2. %3</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Making it again</source>
        <translation>Как воспроизвести</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Лекция</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Сцена %1</translation>
    </message>
    <message>
        <source>Scheme of run %1</source>
        <translation>Метод расчёта %1</translation>
    </message>
    <message>
        <source>Show run %1</source>
        <translation>Показать расчёт %1</translation>
    </message>
    <message>
        <source>Settings of run %1</source>
        <translation>Параметры расчёта %1</translation>
    </message>
    <message>
        <source>Show a run</source>
        <translation>показ расчёта</translation>
    </message>
    <message>
        <source>Hide a run</source>
        <translation>скрытие расчёта</translation>
    </message>
    <message>
        <source>Name of run %1</source>
        <translation>Название расчёта %1</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Название (необязательно)</translation>
    </message>
    <message>
        <source>Rename a run</source>
        <translation>переименование расчёта</translation>
    </message>
    <message>
        <source>Own setting</source>
        <translation>Свой параметр</translation>
    </message>
    <message>
        <source>Give run %1 a setting of its own</source>
        <translation>Задать расчёту %1 собственное значение параметра</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copy run %1</source>
        <translation>Копировать расчёт %1</translation>
    </message>
    <message>
        <source>Copy a run</source>
        <translation>копирование расчёта</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Remove run %1</source>
        <translation>Удалить расчёт %1</translation>
    </message>
    <message>
        <source>Remove a run</source>
        <translation>удаление расчёта</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The other commands need none: see pursuitlab --help.</source>
        <translation>Нет дисплея, чтобы открыть окно. Остальным командам он не нужен: см. pursuitlab --help.</translation>
    </message>
    <message>
        <source>There is no translation for &quot;%1&quot;, so messages are in English.</source>
        <translation>Перевода для «%1» нет, поэтому сообщения выводятся по-английски.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>A file is missing</source>
        <translation>Не хватает файла</translation>
    </message>
    <message>
        <source>Open it from elsewhere?</source>
        <translation>Открыть его из другого места?</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>Найти %1</translation>
    </message>
    <message>
        <source>%1 is not the file that the experiment was made with, so the results may differ. Use it all the same?</source>
        <translation>%1 — не тот файл, с которым создан эксперимент, поэтому результаты могут отличаться. Всё равно использовать?</translation>
    </message>
    <message>
        <source>Pursuit Lab</source>
        <translation>Pursuit Lab</translation>
    </message>
    <message>
        <source>Drag to change: %1
Hold Shift to drag up or down</source>
        <translation>Перетащите, чтобы изменить: %1
С нажатой Shift — вверх или вниз</translation>
    </message>
    <message>
        <source>Drag to change: %1</source>
        <translation>Перетащите, чтобы изменить: %1</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Кисть: %1</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Добавить: %1</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Удалить: %1</translation>
    </message>
    <message>
        <source>Show a scene</source>
        <translation>показ сцены</translation>
    </message>
    <message>
        <source>This task does not let you change: %1.</source>
        <translation>В этом задании нельзя менять: %1.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>изменение: %1</translation>
    </message>
    <message>
        <source>Cancelled, so the picture is not up to date. Change a setting, or press Ctrl+R to try again.</source>
        <translation>Счёт прерван, поэтому изображение устарело. Измените параметр или нажмите Ctrl+R, чтобы повторить.</translation>
    </message>
    <message>
        <source>%1: there is no such file.</source>
        <translation>%1: такого файла нет.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 — папка, а не файл.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Не удаётся прочитать %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>Размер %1 превышает предел в %2 МБ.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Возможно, имелось в виду «%1»?</translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation>Выбирать не из чего.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Допустимые значения: %1.</translation>
    </message>
    <message>
        <source>%1 was made with another %2 than the one beside it: its SHA-256 begins %3.</source>
        <translation>Файл %1 создан не с тем %2, что лежит рядом: SHA-256 нужного файла начинается с %3.</translation>
    </message>
    <message>
        <source>%1 needs the file %2, whose SHA-256 begins %3.</source>
        <translation>Для %1 нужен файл %2, SHA-256 которого начинается с %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain name for a file.</source>
        <translation>«%1» не является простым именем файла.</translation>
    </message>
    <message>
        <source>its copy of %1 is damaged.</source>
        <translation>вложенная копия %1 повреждена.</translation>
    </message>
    <message>
        <source>The integration scheme: an id or a scheme file.</source>
        <translation>Метод интегрирования: идентификатор или файл метода.</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Конечное время</translation>
    </message>
    <message>
        <source>When a run stops if nothing has ended it.</source>
        <translation>Когда расчёт останавливается, если ничто не завершило его раньше.</translation>
    </message>
    <message>
        <source>The number of equal steps up to the end time, for fixed-step schemes.</source>
        <translation>Число равных шагов до конечного времени, для методов с постоянным шагом.</translation>
    </message>
    <message>
        <source>Step h</source>
        <translation>Шаг h</translation>
    </message>
    <message>
        <source>The length of a step, in place of their number.</source>
        <translation>Длина шага — вместо числа шагов.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Разгон</translation>
    </message>
    <message>
        <source>The one-step scheme that takes a multistep scheme&apos;s first steps.</source>
        <translation>Одношаговый метод, который делает первые шаги за многошаговый.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Поимка</translation>
    </message>
    <message>
        <source>Whether capture is located accurately, tested only at the ends of steps, or not sought at all.</source>
        <translation>Поимка точно локализуется, проверяется только в концах шагов или не ищется вовсе.</translation>
    </message>
    <message>
        <source>Located</source>
        <translation>Точно по времени</translation>
    </message>
    <message>
        <source>At step ends</source>
        <translation>В концах шагов</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Не ищется</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices.</source>
        <translation>«%1» нет среди допустимых значений.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; in this scenario.</source>
        <translation>В этом сценарии нет параметра «%1».</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot; in this scenario.</source>
        <translation>В этом сценарии нет примера «%1».</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 задаётся дважды.</translation>
    </message>
    <message>
        <source>an experiment may have at most %1 runs.</source>
        <translation>число расчётов в эксперименте не может превышать %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length. Write it as 85mm, 8.5cm, 3.3in or 240pt.</source>
        <translation>«%1» — не длина. Пишите 85mm, 8.5cm, 3.3in или 240pt.</translation>
    </message>
    <message>
        <source>%1 is out of range. It must be from %2 to %3.</source>
        <translation>%1 вне диапазона. Значение должно быть от %2 до %3.</translation>
    </message>
    <message>
        <source>write it in pixels, as 1280x720 or just 1280, each from 64 to 4096.</source>
        <translation>укажите размер в пикселях: 1280x720 или просто 1280, каждое число от 64 до 4096.</translation>
    </message>
    <message>
        <source>it may have at most %1 characters.</source>
        <translation>число символов не может превышать %1.</translation>
    </message>
    <message>
        <source>Single column</source>
        <translation>Одна колонка</translation>
    </message>
    <message>
        <source>Double column</source>
        <translation>Две колонки</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Слайд</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Оттенки серого</translation>
    </message>
    <message>
        <source>There is no style &quot;%1&quot;.</source>
        <translation>Стиля «%1» нет.</translation>
    </message>
    <message>
        <source>write it as FROM:TO, such as 0:1. Either end may be left out.</source>
        <translation>пишите ОТ:ДО, например 0:1. Любую из границ можно опустить.</translation>
    </message>
    <message>
        <source>in %1, the first end must be less than the second.</source>
        <translation>в %1 первая граница должна быть меньше второй.</translation>
    </message>
    <message>
        <source>%1: no file is chosen.</source>
        <translation>%1: файл не выбран.</translation>
    </message>
    <message>
        <source>starter: %1 is a multistep scheme itself. Choose a one-step scheme, such as rk4.</source>
        <translation>starter: метод %1 сам многошаговый. Выберите одношаговый метод, например rk4.</translation>
    </message>
    <message>
        <source>step: %1 needs more than 1e9 steps to reach the end time. It must be at least %2.</source>
        <translation>step: при шаге %1 до конечного времени больше 1e9 шагов. Шаг должен быть не меньше %2.</translation>
    </message>
    <message>
        <source>The plugin %1 is missing. Capture and reference solutions need it.</source>
        <translation>Нет модуля %1. Он нужен для поиска поимки и эталонных решений.</translation>
    </message>
    <message>
        <source>The scenario %1 made a problem that does not fit its own layout.</source>
        <translation>Сценарий %1 создал задачу, не соответствующую её собственной структуре.</translation>
    </message>
    <message>
        <source>%1 is an experiment, not a scheme.</source>
        <translation>%1 — эксперимент, а не метод.</translation>
    </message>
    <message>
        <source>There is no scheme &quot;%1&quot;.</source>
        <translation>Метода «%1» нет.</translation>
    </message>
    <message>
        <source>%1 is not a single number.</source>
        <translation>%1 — не одно число.</translation>
    </message>
    <message>
        <source>Vary one part of it, such as %1.</source>
        <translation>Меняйте одну из составляющих, например %1.</translation>
    </message>
    <message>
        <source>fit: give the least and the most steps, as in 20,160.</source>
        <translation>fit: укажите наименьшее и наибольшее число шагов, например 20,160.</translation>
    </message>
    <message>
        <source>steps: give from 2 to %1 different numbers of steps, as in 10,20,40.</source>
        <translation>steps: укажите от 2 до %1 различных чисел шагов, например 10,20,40.</translation>
    </message>
    <message>
        <source>%1: %2 has only %3 entries, numbered from 0.</source>
        <translation>%1: число элементов в %2 — всего %3, нумерация с 0.</translation>
    </message>
    <message>
        <source>vary: &quot;%1&quot; is not of the form KEY=FROM:TO:COUNT.</source>
        <translation>vary: «%1» не имеет вида КЛЮЧ=ОТ:ДО:ЧИСЛО.</translation>
    </message>
    <message>
        <source>both ends of a logarithmic range must be above 0.</source>
        <translation>обе границы логарифмического диапазона должны быть больше 0.</translation>
    </message>
    <message>
        <source>Time at the end</source>
        <translation>Время окончания</translation>
    </message>
    <message>
        <source>Final error</source>
        <translation>Конечная погрешность</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Наиб. погрешность</translation>
    </message>
    <message>
        <source>Closest gap</source>
        <translation>Наим. расстояние</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Вычисления</translation>
    </message>
    <message>
        <source>vary: give one setting, or two different ones.</source>
        <translation>vary: укажите один параметр или два разных.</translation>
    </message>
    <message>
        <source>There is no metric &quot;%1&quot;.</source>
        <translation>Показателя «%1» нет.</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;) in place of curly ones.</source>
        <translation>Используйте прямые кавычки (&quot;) вместо типографских.</translation>
    </message>
    <message>
        <source>Write decimals with a point: %1.%2</source>
        <translation>Пишите десятичные дроби с точкой: %1.%2</translation>
    </message>
    <message>
        <source>Write a path with / in place of \, or put it in single quotes.</source>
        <translation>Пишите в пути / вместо \ или заключите путь в одинарные кавычки.</translation>
    </message>
    <message>
        <source>Text and formulas go in quotes: %1 = &quot;%2&quot;</source>
        <translation>Текст и формулы заключаются в кавычки: %1 = &quot;%2&quot;</translation>
    </message>
    <message>
        <source>In a list, fractions and formulas go in quotes: [&quot;1/2&quot;, 0]</source>
        <translation>В списке дроби и формулы заключаются в кавычки: [&quot;1/2&quot;, 0]</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
    <message>
        <source>%1 must be a table, as in [%1].</source>
        <translation>%1 должно быть таблицей: [%1].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning here.</source>
        <translation>«%1» здесь не имеет смысла.</translation>
    </message>
    <message>
        <source>start each of these with a line [[%1]], in double brackets.</source>
        <translation>начинайте каждую такую запись строкой [[%1]], в двойных скобках.</translation>
    </message>
    <message>
        <source>format %1 comes from a newer Pursuit Lab. This one reads format %2.</source>
        <translation>формат %1 — из более новой версии Pursuit Lab. Эта версия читает формат %2.</translation>
    </message>
    <message>
        <source>format must be %1.</source>
        <translation>значение format должно быть %1.</translation>
    </message>
    <message>
        <source>this is not valid TOML.</source>
        <translation>нарушен синтаксис TOML.</translation>
    </message>
    <message>
        <source>%1 is not a single value.</source>
        <translation>%1 — не одиночное значение.</translation>
    </message>
    <message>
        <source>%1 is not a finite number.</source>
        <translation>%1 не является конечным числом.</translation>
    </message>
    <message>
        <source>%1 is out of range. It must be %2.</source>
        <translation>%1 вне диапазона. Значение должно быть %2.</translation>
    </message>
    <message>
        <source>the comma in %1 is ambiguous. Write a whole number without separators.</source>
        <translation>запятая в %1 неоднозначна. Пишите целое число без разделителей.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 — не целое число.</translation>
    </message>
    <message>
        <source>a list may have at most %1 entries.</source>
        <translation>число элементов списка не может превышать %1.</translation>
    </message>
    <message>
        <source>a point has 2 or 3 components, as in [1, 0], but this has %1.</source>
        <translation>у точки 2 или 3 координаты, например [1, 0], а здесь их %1.</translation>
    </message>
    <message>
        <source>%1 could be one number or two. Write [%1] for two, or use a decimal point.</source>
        <translation>%1 может быть и одним числом, и двумя. Для двух чисел пишите [%1], для дроби используйте точку.</translation>
    </message>
    <message>
        <source>it needs at least one number.</source>
        <translation>нужно хотя бы одно число.</translation>
    </message>
    <message>
        <source>write each entry as name = value, which &quot;%1&quot; is not.</source>
        <translation>каждая запись должна иметь вид имя = значение, а «%1» его не имеет.</translation>
    </message>
    <message>
        <source>a cell is [column, row], as in [10, 20].</source>
        <translation>клетка задаётся как [столбец, строка], например [10, 20].</translation>
    </message>
    <message>
        <source>a rectangle is [first column, first row, last column, last row].</source>
        <translation>прямоугольник задаётся как [первый столбец, первая строка, последний столбец, последняя строка].</translation>
    </message>
    <message>
        <source>it has no %1. Each needs: %2.</source>
        <translation>не задано %1. В каждой записи нужны: %2.</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>запись %1</translation>
    </message>
    <message>
        <source>%1 = %2 is taken in radians, and is more than a full turn. For degrees, write %2deg.</source>
        <translation>%1 = %2 понято как радианы, а это больше полного оборота. Для градусов пишите %2deg.</translation>
    </message>
    <message>
        <source>%1 = %2 is taken as %3. Write thousands without a separator.</source>
        <translation>%1 = %2 понято как %3. Пишите тысячи без разделителя.</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>записей: %1</translation>
    </message>
    <message>
        <source>above %1 and at most %2</source>
        <translation>больше %1 и не больше %2</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>%1: write it as %2.</source>
        <translation>%1: пишите в виде %2.</translation>
    </message>
    <message>
        <source>camera: the pitch must be from 0.05 to pi/2, and the zoom above 0.</source>
        <translation>camera: угол возвышения должен быть от 0.05 до pi/2, а масштаб — больше 0.</translation>
    </message>
    <message>
        <source>There is no run %1: the runs are 1 to %2.</source>
        <translation>Расчёта %1 нет: номера расчётов — от 1 до %2.</translation>
    </message>
    <message>
        <source>%1 is a scheme, not an experiment. Run it with --scheme.</source>
        <translation>%1 — метод, а не эксперимент. Укажите его в --scheme.</translation>
    </message>
    <message>
        <source>%1 is a lab or a submission, not an experiment. See pursuitlab lab --help.</source>
        <translation>%1 — лабораторная работа или файл ответов, а не эксперимент. См. pursuitlab lab --help.</translation>
    </message>
    <message>
        <source>%1 is a setting. Put it under [settings].</source>
        <translation>%1 — параметр. Поместите его в раздел [settings].</translation>
    </message>
    <message>
        <source>it names no scenario. Add a line such as scenario = &quot;%1&quot;.</source>
        <translation>не указан сценарий. Добавьте строку вроде scenario = &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no view &quot;%1&quot;.</source>
        <translation>Вида «%1» нет.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>Type a number, or a formula such as pi/7.</source>
        <translation>Введите число или формулу, например pi/7.</translation>
    </message>
    <message>
        <source>The formula may use: %1.</source>
        <translation>В формуле можно использовать: %1.</translation>
    </message>
    <message>
        <source>a formula cannot contain &quot;=&quot;. Type only its right-hand side.</source>
        <translation>формула не может содержать «=». Введите только правую часть.</translation>
    </message>
    <message>
        <source>a formula cannot contain &quot;%1&quot;.</source>
        <translation>формула не может содержать «%1».</translation>
    </message>
    <message>
        <source>an operator is missing between %1 and %2.</source>
        <translation>между %1 и %2 пропущен знак операции.</translation>
    </message>
    <message>
        <source>a closing bracket has no opening one.</source>
        <translation>у закрывающей скобки нет открывающей.</translation>
    </message>
    <message>
        <source>the comma is ambiguous. In a formula, write decimals with a point, as in 1.5*t.</source>
        <translation>запятая неоднозначна. В формуле пишите десятичные дроби с точкой, например 1.5*t.</translation>
    </message>
    <message>
        <source>a closing bracket is missing.</source>
        <translation>не хватает закрывающей скобки.</translation>
    </message>
    <message>
        <source>a formula may have at most %1 characters.</source>
        <translation>число символов в формуле не может превышать %1.</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>значение пусто.</translation>
    </message>
    <message>
        <source>The implicit equation has no solution here, so %1 crosses the step, and the scheme restarts.</source>
        <translation>У неявного уравнения здесь нет решения, поэтому шаг проходит %1, а метод запускается заново.</translation>
    </message>
    <message>
        <source>Closing segment: a step from %1 could miss the capture, so %2 finds it accurately, at %3.</source>
        <translation>Завершающий участок: шаг, начатый в момент %1, мог бы пропустить поимку, поэтому её точно находит %2 — в момент %3.</translation>
    </message>
    <message>
        <source>Step %1 starts at %2, with h = %3.</source>
        <translation>Шаг %1 начинается в момент %2, h = %3.</translation>
    </message>
    <message>
        <source>Starter step %1: %2 has too few past points yet, so %3 takes this one.</source>
        <translation>Шаг разгона %1: у метода %2 ещё мало прежних точек, поэтому этот шаг делает %3.</translation>
    </message>
    <message>
        <source>Starter step %1: it is shorter than the past steps that %2 relies on, so %3 takes it.</source>
        <translation>Шаг разгона %1: он короче прежних шагов, на которые опирается %2, поэтому его делает %3.</translation>
    </message>
    <message>
        <source>Rejected: with h = %1 the estimated error is %2 times the tolerance, so a shorter step is tried.</source>
        <translation>Шаг отклонён: при h = %1 отношение оценки погрешности к допуску равно %2, поэтому пробуется более короткий.</translation>
    </message>
    <message>
        <source>Rejected: with h = %1 the step has no finite result, so a shorter one is tried.</source>
        <translation>Шаг отклонён: при h = %1 у него нет конечного результата, поэтому пробуется более короткий.</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>отклонён</translation>
    </message>
    <message>
        <source>It depends on where %1 is at %2.</source>
        <translation>Он зависит от места, занимаемого %1 в момент %2.</translation>
    </message>
    <message>
        <source>An event cuts the step short, at %1.</source>
        <translation>Событие обрывает шаг в момент %1.</translation>
    </message>
    <message>
        <source>Laid head to tail, the weighted slopes lead to the new point.</source>
        <translation>Взвешенные наклоны, отложенные друг за другом, ведут в новую точку.</translation>
    </message>
    <message>
        <source>Following that one slope leads to the new point.</source>
        <translation>Этот единственный наклон и ведёт в новую точку.</translation>
    </message>
    <message>
        <source>Newton&apos;s iteration %1 leaves a residual of %2.</source>
        <translation>После итерации Ньютона %1 невязка равна %2.</translation>
    </message>
    <message>
        <source>The new slope depends on the point that it leads to, so Newton&apos;s method starts from a guess. The residual is %1.</source>
        <translation>Новый наклон зависит от точки, в которую сам ведёт, поэтому метод Ньютона исходит из начального приближения. Невязка равна %1.</translation>
    </message>
    <message>
        <source>Point and slope now agree.</source>
        <translation>Теперь точка и наклон согласованы.</translation>
    </message>
    <message>
        <source>%1 is the slope at the start.</source>
        <translation>%1 — наклон в начале шага.</translation>
    </message>
    <message>
        <source>The slopes so far lead to a trial point, and %1 is the slope there.</source>
        <translation>Уже найденные наклоны ведут в пробную точку; %1 — наклон в ней.</translation>
    </message>
    <message>
        <source>Evaluation %1 of %2.</source>
        <translation>Вычисление %1 из %2.</translation>
    </message>
    <message>
        <source>The scheme combines its %1 slopes into the new point.</source>
        <translation>Из своих наклонов (их %1) метод получает новую точку.</translation>
    </message>
    <message>
        <source>%1 is the slope here.</source>
        <translation>%1 — наклон в этой точке.</translation>
    </message>
    <message>
        <source>The older slopes are remembered, and only %1 is new.</source>
        <translation>Прежние наклоны хранятся в памяти, заново вычисляется только %1.</translation>
    </message>
    <message>
        <source>Predict: the known slopes, weighted and laid head to tail, lead to P.</source>
        <translation>Прогноз: известные наклоны, взвешенные и отложенные друг за другом, ведут в P.</translation>
    </message>
    <message>
        <source>Modify: P is moved to M by the error that the step before leads us to expect.</source>
        <translation>Поправка: P сдвигается в M на погрешность, ожидаемую по предыдущему шагу.</translation>
    </message>
    <message>
        <source>Evaluate: %1 is the slope at the predicted point.</source>
        <translation>Вычисление: %1 — наклон в точке прогноза.</translation>
    </message>
    <message>
        <source>Correct: a second sum, which takes in the new slope, replaces the prediction.</source>
        <translation>Коррекция: прогноз заменяется второй суммой, в которую входит новый наклон.</translation>
    </message>
    <message>
        <source>Modify: P and C err on opposite sides, so a blend of them is better than either.</source>
        <translation>Поправка: P и C отклоняются в разные стороны, поэтому их комбинация точнее каждой из них.</translation>
    </message>
    <message>
        <source>The true solution through the start meets a singularity within the step, so there is no local error.</source>
        <translation>Истинное решение, выходящее из начала шага, встречает в пределах шага особенность, поэтому локальная погрешность не определена.</translation>
    </message>
    <message>
        <source>Local error, of this step alone: %1.</source>
        <translation>Локальная погрешность (только этого шага): %1.</translation>
    </message>
    <message>
        <source>In a first step that is the global error too.</source>
        <translation>На первом шаге она же и глобальная.</translation>
    </message>
    <message>
        <source>Global error, of the whole run so far: %1.</source>
        <translation>Глобальная погрешность (всего расчёта до этого места): %1.</translation>
    </message>
    <message>
        <source>These take in all agents, not just this one.</source>
        <translation>В них учтены все объекты, а не только этот.</translation>
    </message>
    <message>
        <source>These take in all variables.</source>
        <translation>В них учтены все переменные.</translation>
    </message>
    <message>
        <source>point</source>
        <translation>точка</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>заверш.</translation>
    </message>
    <message>
        <source>Phase plane</source>
        <translation>Фазовая плоскость</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Расчёт</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Local error</source>
        <translation>Локальная погрешность</translation>
    </message>
    <message>
        <source>Global error</source>
        <translation>Глобальная погрешность</translation>
    </message>
    <message>
        <source>the guess</source>
        <translation>догадка</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точное решение</translation>
    </message>
    <message>
        <source>Numerical reference</source>
        <translation>Численный эталон</translation>
    </message>
    <message>
        <source>True solution from yₙ</source>
        <translation>Истинное решение из yₙ</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>за %1</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1, до</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1, после</translation>
    </message>
    <message>
        <source>Magnified × %1</source>
        <translation>Увеличение × %1</translation>
    </message>
    <message>
        <source>first guess</source>
        <translation>начальное приближение</translation>
    </message>
    <message>
        <source>blend of past points</source>
        <translation>комбинация прежних точек</translation>
    </message>
    <message>
        <source>capture</source>
        <translation>поимка</translation>
    </message>
    <message>
        <source>Sideways distances × %1</source>
        <translation>Поперечные расстояния × %1</translation>
    </message>
    <message>
        <source>The guess was off by %1% of the step&apos;s length.</source>
        <translation>Промах догадки — %1% длины шага.</translation>
    </message>
    <message>
        <source>local</source>
        <translation>локальная</translation>
    </message>
    <message>
        <source>global</source>
        <translation>глобальная</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>точное</translation>
    </message>
    <message>
        <source>The local error is no larger than rounding.</source>
        <translation>Локальная погрешность не превышает погрешности округления.</translation>
    </message>
    <message>
        <source>%1 takes no step in this run.</source>
        <translation>%1 не делает в этом расчёте ни одного шага.</translation>
    </message>
    <message>
        <source>There is no step %1: the steps of %2 are 1 to %3.</source>
        <translation>Шага %1 нет: номера шагов (%2) — от 1 до %3.</translation>
    </message>
    <message>
        <source>That is not what your run shows.</source>
        <translation>Ваш расчёт показывает другое.</translation>
    </message>
    <message>
        <source>Your run does not give this quantity at all.</source>
        <translation>Ваш расчёт вообще не даёт этой величины.</translation>
    </message>
    <message>
        <source>That is not the place, for your run. Zoom in or type the coordinates to be more exact.</source>
        <translation>В вашем расчёте это другое место. Для большей точности увеличьте масштаб или введите координаты.</translation>
    </message>
    <message>
        <source>You read your run correctly, but it is not yet the run that the task asks for.</source>
        <translation>Вы верно сняли результат, но это ещё не тот расчёт, которого требует задание.</translation>
    </message>
    <message>
        <source>Your run can settle this question. Which choice is right is told only in marking.</source>
        <translation>Ответ на этот вопрос можно получить из вашего расчёта. Какой вариант верен, вы узнаете, когда работу оценит преподаватель.</translation>
    </message>
    <message>
        <source>The experiment behind this answer is not the one set for this student. It differs in: %1.</source>
        <translation>Этот ответ получен не в том эксперименте, который задан студенту. Отличие: %1.</translation>
    </message>
    <message>
        <source>The answer cannot be read.</source>
        <translation>Не удаётся прочитать ответ.</translation>
    </message>
    <message>
        <source>this task has no [tasks.solution]. An empty one will do if nothing has to be changed.</source>
        <translation>в этом задании нет [tasks.solution]. Если ничего менять не нужно, хватит пустого раздела.</translation>
    </message>
    <message>
        <source>%1 of the choices hold for the worked solution, and exactly one must.</source>
        <translation>Для образца решения верных вариантов: %1, а должен быть ровно один.</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Нет ответа</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Partly right</source>
        <translation>Отчасти верно</translation>
    </message>
    <message>
        <source>Not right</source>
        <translation>Неверно</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Записано</translation>
    </message>
    <message>
        <source>None of the files is a submission. The first: %1</source>
        <translation>Ни один из файлов не является файлом ответов. Первый: %1</translation>
    </message>
    <message>
        <source>no choice here says when it is right. Mark with the instructor&apos;s copy of the lab.</source>
        <translation>ни у одного варианта не указано, когда он верен. Проверяйте по преподавательскому экземпляру работы.</translation>
    </message>
    <message>
        <source>It is for another lab, &quot;%1&quot;.</source>
        <translation>Он относится к другой работе — «%1».</translation>
    </message>
    <message>
        <source>This experiment takes more work than marking allows. Use fewer steps or runs.</source>
        <translation>Этот эксперимент требует больше счёта, чем допускает проверка. Уменьшите число шагов или расчётов.</translation>
    </message>
    <message>
        <source>%1 is a link to another file.</source>
        <translation>%1 — ссылка на другой файл.</translation>
    </message>
    <message>
        <source>%1 has the same student id, and is the one that counts. This one would get %2.</source>
        <translation>В файле %1 тот же код студента, и засчитывается он. Этот файл получил бы баллов: %2.</translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot; above this one.</source>
        <translation>Выше этого параметра нет параметра «%1».</translation>
    </message>
    <message>
        <source>write a parameter as {from = 1, to = 2, step = 0.1}, as a list to choose from, or as a formula.</source>
        <translation>задайте параметр как {from = 1, to = 2, step = 0.1}, как список для выбора или как формулу.</translation>
    </message>
    <message>
        <source>the step must lead from the first value to the last.</source>
        <translation>шаг должен вести от первого значения к последнему.</translation>
    </message>
    <message>
        <source>%1 is a student&apos;s submission, not a lab.</source>
        <translation>%1 — файл ответов студента, а не лабораторная работа.</translation>
    </message>
    <message>
        <source>a lab needs at least one task, under a line [[tasks]].</source>
        <translation>в работе нужно хотя бы одно задание, под строкой [[tasks]].</translation>
    </message>
    <message>
        <source>a lab needs an id of letters, digits and hyphens, as in id = &quot;first-lab&quot;.</source>
        <translation>работе нужен идентификатор из латинских букв, цифр и дефисов, например id = &quot;first-lab&quot;.</translation>
    </message>
    <message>
        <source>There is no lab &quot;%1&quot;.</source>
        <translation>Работы «%1» нет.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a parameter. Use Latin letters, digits and _, and no name that formulas already have.</source>
        <translation>«%1» не может быть именем параметра. Используйте латинские буквы, цифры и _ и не берите имён, уже занятых в формулах.</translation>
    </message>
    <message>
        <source>%1 cannot be unlocked, since marking reads no file that a student names.</source>
        <translation>%1 нельзя разблокировать: при проверке не читаются файлы, указанные студентом.</translation>
    </message>
    <message>
        <source>Number of runs</source>
        <translation>Число расчётов</translation>
    </message>
    <message>
        <source>Your own schemes</source>
        <translation>Собственные методы</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation>Исследование: %1</translation>
    </message>
    <message>
        <source>the worked solution does not get full marks.</source>
        <translation>образец решения не получает полного балла.</translation>
    </message>
    <message>
        <source>a student who changes nothing gets marks for this task.</source>
        <translation>студент, который ничего не меняет, получает баллы за это задание.</translation>
    </message>
    <message>
        <source>(For the student id %1.)</source>
        <translation>(Для кода студента %1.)</translation>
    </message>
    <message>
        <source>it has no [parameters], so every student gets the same sheet.</source>
        <translation>в работе нет [parameters], поэтому все студенты получат один и тот же лист заданий.</translation>
    </message>
    <message>
        <source>a guess is usually enough here. Tighten the tolerance, or require a change.</source>
        <translation>здесь обычно достаточно угадать. Уменьшите допуск или потребуйте что-нибудь изменить.</translation>
    </message>
    <message>
        <source>a neighbour&apos;s answer is usually enough here. Let it depend more on the parameters.</source>
        <translation>здесь обычно подходит ответ соседа. Пусть ответ сильнее зависит от параметров.</translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot;.</source>
        <translation>Параметра «%1» нет.</translation>
    </message>
    <message>
        <source>%1 must be text, in quotes.</source>
        <translation>%1 должно быть текстом в кавычках.</translation>
    </message>
    <message>
        <source>this needs an entry %1 = &quot;…&quot;.</source>
        <translation>здесь нужна запись %1 = &quot;…&quot;.</translation>
    </message>
    <message>
        <source>the answer of a point is two formulas, as in answer = [&quot;x&quot;, &quot;y&quot;].</source>
        <translation>ответ-точка задаётся двумя формулами, например answer = [&quot;x&quot;, &quot;y&quot;].</translation>
    </message>
    <message>
        <source>a goal needs at least one [[tasks.require]].</source>
        <translation>заданию типа goal нужен хотя бы один раздел [[tasks.require]].</translation>
    </message>
    <message>
        <source>a choice needs at least two [[tasks.choices]].</source>
        <translation>заданию типа choice нужны хотя бы два раздела [[tasks.choices]].</translation>
    </message>
    <message>
        <source>There is no kind of task &quot;%1&quot;.</source>
        <translation>Типа задания «%1» нет.</translation>
    </message>
    <message>
        <source>neither this task nor the lab names a scenario.</source>
        <translation>сценарий не указан ни в этом задании, ни в работе.</translation>
    </message>
    <message>
        <source>a point is placed in one of the views side-by-side, trajectory, time and phase.</source>
        <translation>точку можно ставить в одном из видов side-by-side, trajectory, time и phase.</translation>
    </message>
    <message>
        <source>%1 needs a scenario, named above it.</source>
        <translation>для %1 нужен сценарий, указанный выше.</translation>
    </message>
    <message>
        <source>another task has the id &quot;%1&quot;.</source>
        <translation>идентификатор «%1» уже есть у другого задания.</translation>
    </message>
    <message>
        <source>a submission may not name a scheme file.</source>
        <translation>в файле ответов нельзя ссылаться на файл метода.</translation>
    </message>
    <message>
        <source>it is a lab, not a submission.</source>
        <translation>это лабораторная работа, а не файл ответов.</translation>
    </message>
    <message>
        <source>it is not a submission: it names no lab and student.</source>
        <translation>это не файл ответов: в нём не указаны работа и студент.</translation>
    </message>
    <message>
        <source>the student&apos;s id is empty.</source>
        <translation>код студента пуст.</translation>
    </message>
    <message>
        <source>the lab has no task &quot;%1&quot;.</source>
        <translation>в работе нет задания «%1».</translation>
    </message>
    <message>
        <source>task &quot;%1&quot; is answered twice.</source>
        <translation>на задание «%1» дано два ответа.</translation>
    </message>
    <message>
        <source>Give just the number, without &quot;%1&quot;.</source>
        <translation>Укажите только число, без «%1».</translation>
    </message>
    <message>
        <source>Give the number in %1, without &quot;%2&quot;.</source>
        <translation>Укажите число без «%2»; единица измерения — %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a number. Write it as 0.0012, 1.2e-3 or 3/4.</source>
        <translation>«%1» не читается как число. Пишите 0.0012, 1.2e-3 или 3/4.</translation>
    </message>
    <message>
        <source>Write a point as two numbers, as in (0.5, 1.2).</source>
        <translation>Запишите точку двумя числами, например (0.5, 1.2).</translation>
    </message>
    <message>
        <source>Error at</source>
        <translation>Погрешность при</translation>
    </message>
    <message>
        <source>No run has an error above zero that can be measured at this time.</source>
        <translation>В этот момент ни у одного расчёта нет измеримой ненулевой погрешности.</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Длина шага</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Отклонённые</translation>
    </message>
    <message>
        <source>Every run takes equal steps. Add an adaptive scheme to see one choose its own.</source>
        <translation>Во всех расчётах шаг постоянный. Добавьте адаптивный метод, чтобы увидеть, как он сам выбирает шаги.</translation>
    </message>
    <message>
        <source>Textbook order</source>
        <translation>Теор. порядок</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Наблюдаемый</translation>
    </message>
    <message>
        <source>Evaluations for %1</source>
        <translation>Вычислений для %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>более %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>не более %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>около %1</translation>
    </message>
    <message>
        <source>Uncertainty of the reference</source>
        <translation>Неопределённость эталона</translation>
    </message>
    <message>
        <source>Too small to measure</source>
        <translation>Неизмеримо мала</translation>
    </message>
    <message>
        <source>Error against the exact solution</source>
        <translation>Погрешность относительно точного решения</translation>
    </message>
    <message>
        <source>Error against a numerical reference</source>
        <translation>Погрешность относительно численного эталона</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Погрешность</translation>
    </message>
    <message>
        <source>Every run is hidden.</source>
        <translation>Все расчёты скрыты.</translation>
    </message>
    <message>
        <source>The chase ends before any scheme takes a step of its own, so there is no error to show.</source>
        <translation>Погоня кончается раньше, чем какой-либо метод сделает собственный шаг, поэтому погрешности нет.</translation>
    </message>
    <message>
        <source>The error is exactly zero wherever it can be measured.</source>
        <translation>Всюду, где погрешность можно измерить, она в точности равна нулю.</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>Рисовать нечего.</translation>
    </message>
    <message>
        <source>%1 of %2 are drawn.</source>
        <translation>Показано: %1 из %2.</translation>
    </message>
    <message>
        <source>Solution over time</source>
        <translation>Решение во времени</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Phase plot</source>
        <translation>Фазовый портрет</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>Траектории</translation>
    </message>
    <message>
        <source>The scenario %1 made a search with no backdrop.</source>
        <translation>Сценарий %1 создал поиск без фоновой карты.</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Фронт</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Закрытые</translation>
    </message>
    <message>
        <source>Way here</source>
        <translation>Путь сюда</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Маршруты</translation>
    </message>
    <message>
        <source>%1, step %2 of %3</source>
        <translation>%1, шаг %2 из %3</translation>
    </message>
    <message>
        <source>The search so far</source>
        <translation>Поиск к этому моменту</translation>
    </message>
    <message>
        <source>Growth of an error in one step</source>
        <translation>Рост погрешности за один шаг</translation>
    </message>
    <message>
        <source>Largest growth factor</source>
        <translation>Наибольший множитель роста</translation>
    </message>
    <message>
        <source>Stability region</source>
        <translation>Область устойчивости</translation>
    </message>
    <message>
        <source>The region is empty.</source>
        <translation>Область пуста.</translation>
    </message>
    <message>
        <source>Largest |hλ| in the run</source>
        <translation>Наиб. |hλ| в расчёте</translation>
    </message>
    <message>
        <source>Leaves the region</source>
        <translation>Выход из области</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>в момент %1</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>This scenario is a search, and has no scheme to study. Sweep a setting instead.</source>
        <translation>Этот сценарий — поиск, в нём нет метода для исследования. Попробуйте перебор параметра.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 как функция параметра «%2»</translation>
    </message>
    <message>
        <source>No value could be computed.</source>
        <translation>Не удалось вычислить ни одного значения.</translation>
    </message>
    <message>
        <source>%1, best</source>
        <translation>%1, оптимум</translation>
    </message>
    <message>
        <source>%1, least</source>
        <translation>%1, минимум</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>Only the first %1 runs have maps. Hide some to see the others.</source>
        <translation>Карты построены только для первых расчётов (%1). Скройте часть из них, чтобы увидеть остальные.</translation>
    </message>
    <message>
        <source>There is no stage %1: the stages of this step are 1 to %2.</source>
        <translation>Этапа %1 нет: этапы этого шага — от 1 до %2.</translation>
    </message>
    <message>
        <source>This problem has no %1 view.</source>
        <translation>У этой задачи нет вида %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known.</source>
        <translation>Значение «%1» неизвестно.</translation>
    </message>
    <message>
        <source>it needs a key and a default.</source>
        <translation>нужны ключ и значение по умолчанию.</translation>
    </message>
    <message>
        <source>records need fields.</source>
        <translation>для типа records нужны поля (fields).</translation>
    </message>
    <message>
        <source>Its planner must be the key of a choice.</source>
        <translation>Его planner должен быть ключом параметра типа choice.</translation>
    </message>
    <message>
        <source>parameter %1</source>
        <translation>параметр %1</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>It is not a Qt plugin, or it is damaged: %1</source>
        <translation>Это не модуль Qt, или он повреждён: %1</translation>
    </message>
    <message>
        <source>Its interface, %1, is not a scenario or a scheme of this version of Pursuit Lab.</source>
        <translation>Его интерфейс, %1, не является интерфейсом сценария или метода этой версии Pursuit Lab.</translation>
    </message>
    <message>
        <source>Its id must be made of small letters, digits and hyphens.</source>
        <translation>Его идентификатор должен состоять из строчных латинских букв, цифр и дефисов.</translation>
    </message>
    <message>
        <source>Its metadata gives no order.</source>
        <translation>В его метаданных не указан порядок.</translation>
    </message>
    <message>
        <source>Its id, %1, is already taken by %2.</source>
        <translation>Его идентификатор, %1, уже занят: %2.</translation>
    </message>
    <message>
        <source>There is no scenario &quot;%1&quot;.</source>
        <translation>Сценария «%1» нет.</translation>
    </message>
    <message>
        <source>Newton&apos;s method in every step</source>
        <translation>метод Ньютона на каждом шаге</translation>
    </message>
    <message>
        <source>1 evaluation a step</source>
        <translation>1 вычисление на шаг</translation>
    </message>
    <message>
        <source>%1 evaluations a step</source>
        <translation>вычислений на шаг: %1</translation>
    </message>
    <message>
        <source>a step from t = 0 to 1 on y = %1</source>
        <translation>шаг от t = 0 до 1 для y = %1</translation>
    </message>
    <message>
        <source>the predictor, in %1,</source>
        <translation>в формуле прогноза %1</translation>
    </message>
    <message>
        <source>there is no such entry.</source>
        <translation>такой записи нет.</translation>
    </message>
    <message>
        <source>it must be a list in square brackets.</source>
        <translation>нужен список в квадратных скобках.</translation>
    </message>
    <message>
        <source>it needs one weight for each stage.</source>
        <translation>нужно по одному весу на стадию.</translation>
    </message>
    <message>
        <source>row %1 is longer than b.</source>
        <translation>строка %1 длиннее, чем b.</translation>
    </message>
    <message>
        <source>it needs as many rows as b has weights (%1), but has %2. An explicit scheme&apos;s first row is empty.</source>
        <translation>строк должно быть столько же, сколько весов в b (%1), а их %2. У явного метода первая строка пуста.</translation>
    </message>
    <message>
        <source>it needs as many weights as error has.</source>
        <translation>весов должно быть столько же, сколько в error.</translation>
    </message>
    <message>
        <source>it needs at least the weight of y[n].</source>
        <translation>нужен хотя бы вес y[n].</translation>
    </message>
    <message>
        <source>only a scheme with a predictor can have one.</source>
        <translation>это возможно только в методе с прогнозом.</translation>
    </message>
    <message>
        <source>a predictor is explicit, so this must be 0.</source>
        <translation>формула прогноза явная, поэтому здесь должен быть 0.</translation>
    </message>
    <message>
        <source>while this is 0, the corrector never uses the prediction.</source>
        <translation>пока здесь 0, коррекция не использует прогноз.</translation>
    </message>
    <message>
        <source>At t = %1 no step is short enough to meet the tolerance. The solution may be singular there; try an earlier end time.</source>
        <translation>При t = %1 заданный допуск не достигается ни при каком шаге. Возможно, у решения там особенность; уменьшите конечное время.</translation>
    </message>
    <message>
        <source>The run met more than %1 events.</source>
        <translation>Число событий в расчёте превысило %1.</translation>
    </message>
    <message>
        <source>A target is nearer than one step&apos;s move. Take shorter steps, or let capture be located.</source>
        <translation>Цель ближе, чем смещение за один шаг. Уменьшите шаг или включите локализацию поимки.</translation>
    </message>
    <message>
        <source>Take shorter steps.</source>
        <translation>Уменьшите шаг.</translation>
    </message>
    <message>
        <source>The implicit equation of the step from t = %1 has no solution.</source>
        <translation>Неявное уравнение для шага из t = %1 не имеет решения.</translation>
    </message>
    <message>
        <source>At t = %1 the implicit equation has no solution, and the accurate scheme could not cross the step either.</source>
        <translation>При t = %1 неявное уравнение не имеет решения, и точный метод тоже не смог пройти этот шаг.</translation>
    </message>
    <message>
        <source>An implicit step may have at most %1 unknowns, and this one has %2. Choose an explicit scheme.</source>
        <translation>Число неизвестных в неявном шаге не может превышать %1, а здесь их %2. Выберите явный метод.</translation>
    </message>
    <message>
        <source>After %1 the solution grew without bound or stopped being a number.</source>
        <translation>После момента %1 решение неограниченно выросло или перестало быть числом.</translation>
    </message>
    <message>
        <source>The scheme missed a capture that truly happens at %1.</source>
        <translation>Метод пропустил поимку, которая на самом деле происходит в момент %1.</translation>
    </message>
    <message>
        <source>The implicit equation had no solution in %1 of the steps, so %2 stood in. Shorter steps may avoid this.</source>
        <translation>На части шагов (%1) неявное уравнение не имело решения, и их прошёл %2. Возможно, поможет меньший шаг.</translation>
    </message>
    <message>
        <source>Each event restarts the scheme, so its starter took %1 of the %2 steps. Shorter steps leave more to the scheme itself.</source>
        <translation>Каждое событие запускает метод заново, поэтому шагов разгона — %1 из %2. При меньшем шаге самому методу достанется больше.</translation>
    </message>
    <message>
        <source>The accurate closing segment covers %1% of this run, so it says little about the scheme. Take shorter steps.</source>
        <translation>Точный завершающий участок занимает %1% этого расчёта, так что о методе он говорит мало. Уменьшите шаг.</translation>
    </message>
    <message>
        <source>The numerical reference stops at %1, so no error is measured after that.</source>
        <translation>Численный эталон обрывается в момент %1, поэтому дальше погрешность не измеряется.</translation>
    </message>
    <message>
        <source>The true capture is at %1.</source>
        <translation>Истинная поимка происходит в момент %1.</translation>
    </message>
    <message>
        <source>With capture off, no event is sought, so the stop condition is ignored.</source>
        <translation>Когда поимка не ищется, не ищутся и другие события, поэтому условие остановки не учитывается.</translation>
    </message>
    <message>
        <source>The scheme missed a stop that truly happens at %1. Take shorter steps.</source>
        <translation>Метод пропустил остановку, которая на самом деле происходит в момент %1. Уменьшите шаг.</translation>
    </message>
    <message>
        <source>The stop formula starts below zero, and a run stops only where it falls to zero from above. Try changing its sign.</source>
        <translation>Формула остановки вначале отрицательна, а расчёт останавливается, только когда она убывает до нуля. Попробуйте сменить её знак.</translation>
    </message>
    <message>
        <source>So may the true one.</source>
        <translation>Возможно, так ведёт себя и истинное решение.</translation>
    </message>
    <message>
        <source>Take shorter steps, or an implicit scheme.</source>
        <translation>Уменьшите шаг или возьмите неявный метод.</translation>
    </message>
    <message>
        <source>Its starter is explicit: choose an implicit one.</source>
        <translation>Его метод разгона явный: выберите неявный.</translation>
    </message>
    <message>
        <source>A pair stays very close without meeting: try a larger capture radius.</source>
        <translation>Двое держатся очень близко, но не встречаются: попробуйте увеличить радиус поимки.</translation>
    </message>
    <message>
        <source>Past a meeting its steps stay tiny: let capture be located, or end earlier.</source>
        <translation>После встречи его шаги остаются крошечными: включите локализацию поимки или закончите расчёт раньше.</translation>
    </message>
    <message>
        <source>At %1 the adaptive scheme needed more steps than a run may take.</source>
        <translation>В момент %1 адаптивному методу понадобилось больше шагов, чем разрешено в расчёте.</translation>
    </message>
    <message>
        <source>In truth %1 gets there first, at %2. Take shorter steps, or let capture be located.</source>
        <translation>На самом деле цель раньше будет поймана %1, в момент %2. Уменьшите шаг или включите локализацию поимки.</translation>
    </message>
    <message>
        <source>The reference has no such capture by the end time, so this one comes from the scheme&apos;s error. Take shorter steps.</source>
        <translation>В эталоне до конечного времени такой поимки нет, значит, она вызвана погрешностью метода. Уменьшите шаг.</translation>
    </message>
    <message>
        <source>The exact capture is at %1: choose a later end time.</source>
        <translation>В точном решении поимка происходит в момент %1: увеличьте конечное время.</translation>
    </message>
    <message>
        <source>The exact solution shows that it never closes to the capture radius.</source>
        <translation>Точное решение показывает, что расстояние никогда не сократится до радиуса поимки.</translation>
    </message>
    <message>
        <source>A later end time may show a capture.</source>
        <translation>При большем конечном времени поимка, возможно, произойдёт.</translation>
    </message>
    <message>
        <source>Looking ahead for a capture took more steps than a run may take. Try a larger capture radius.</source>
        <translation>Поиск поимки впереди потребовал больше шагов, чем разрешено в расчёте. Попробуйте увеличить радиус поимки.</translation>
    </message>
    <message>
        <source>Take shorter steps or a later end time.</source>
        <translation>Уменьшите шаг или увеличьте конечное время.</translation>
    </message>
    <message>
        <source>The steps jump over the capture radius or stall outside it: let capture be located, or widen the radius.</source>
        <translation>Шаги перескакивают круг поимки или застревают вне его: включите локализацию поимки или увеличьте радиус.</translation>
    </message>
    <message>
        <source>The gap is still closing at the end time.</source>
        <translation>В конечный момент расстояние всё ещё сокращается.</translation>
    </message>
    <message>
        <source>unstable for every real hλ &lt; 0</source>
        <translation>неустойчив при всех вещественных hλ &lt; 0</translation>
    </message>
    <message>
        <source>stable for %1</source>
        <translation>устойчив при %1</translation>
    </message>
    <message>
        <source>stable only for %1, not for shorter steps</source>
        <translation>устойчив только при %1, но не при меньших шагах</translation>
    </message>
    <message>
        <source>Use %1 to %2 steps</source>
        <translation>Взять шагов: от %1 до %2</translation>
    </message>
    <message>
        <source>Fewer than two points lie in the fit&apos;s window, so there is no order to give.</source>
        <translation>В интервале аппроксимации меньше двух точек, поэтому порядок определить нельзя.</translation>
    </message>
    <message>
        <source>Measure at %1</source>
        <translation>Измерить в момент %1</translation>
    </message>
    <message>
        <source>The error is measured at or after the capture (%1). The line of sight has no direction at a meeting, so no scheme keeps its order there.</source>
        <translation>Погрешность измеряется в момент поимки (%1) или позже. При встрече у линии визирования нет направления, поэтому ни один метод не сохраняет там свой порядок.</translation>
    </message>
    <message>
        <source>The solution cannot be followed past %1, which is before the time of measuring.</source>
        <translation>Решение не удаётся продолжить за момент %1, а он раньше момента измерения.</translation>
    </message>
    <message>
        <source>The scheme is not zero-stable: its errors pile up from step to step, so shorter steps do not help.</source>
        <translation>Метод не является нуль-устойчивым: его погрешности нарастают от шага к шагу, поэтому уменьшение шага не помогает.</translation>
    </message>
    <message>
        <source>The scheme is unstable at some of these steps: over the run it multiplies by about %1 an error that should not grow.</source>
        <translation>При некоторых из этих шагов метод неустойчив: погрешность, которая не должна расти, за время расчёта умножается примерно на %1.</translation>
    </message>
    <message>
        <source>The scheme is unstable at some of these steps: the error is far larger than the solution.</source>
        <translation>При некоторых из этих шагов метод неустойчив: погрешность намного больше самого решения.</translation>
    </message>
    <message>
        <source>At the steps where it is stable, too little error is left to show the order.</source>
        <translation>При тех шагах, где он устойчив, погрешность уже слишком мала, чтобы показать порядок.</translation>
    </message>
    <message>
        <source>The shorter steps that were tried do not bring the order back.</source>
        <translation>Испытанные меньшие шаги порядок не восстанавливают.</translation>
    </message>
    <message>
        <source>The errors are down at the numerical reference&apos;s own, about %1, so they no longer measure the scheme.</source>
        <translation>Погрешности опустились до погрешности численного эталона, около %1, и больше не характеризуют метод.</translation>
    </message>
    <message>
        <source>The errors are down at rounding, near 10⁻¹³ of the solution&apos;s size, where shorter steps gain nothing.</source>
        <translation>Погрешности опустились до уровня округления, около 10⁻¹³ от величины решения, и уменьшение шага ничего не даёт.</translation>
    </message>
    <message>
        <source>The errors of the first steps, taken by %1, stay in the solution and outweigh the rest. Started by %2, the same steps show order %3.</source>
        <translation>Погрешности первых шагов (разгон: %1) остаются в решении и перевешивают остальные. С другим разгоном (%2) те же шаги дают порядок %3.</translation>
    </message>
    <message>
        <source>Start with %1</source>
        <translation>Взять разгон: %1</translation>
    </message>
    <message>
        <source>The steps are too long for the scheme to follow the solution at all over this time.</source>
        <translation>Шаги настолько длинны, что на этом промежутке метод вообще не следует за решением.</translation>
    </message>
    <message>
        <source>The target&apos;s path has corners, the first at %1, and a step across a corner loses order.</source>
        <translation>У траектории цели есть изломы, первый — в момент %1, а шаг через излом теряет порядок.</translation>
    </message>
    <message>
        <source>The order holds steady at %1: the solution is not smooth enough for the textbook&apos;s.</source>
        <translation>Порядок стабильно равен %1: для теоретического решение недостаточно гладкое.</translation>
    </message>
    <message>
        <source>The order is higher than the textbook&apos;s, at shorter steps too: on this problem the leading error term is very small or cancels.</source>
        <translation>Порядок выше теоретического и при меньших шагах: в этой задаче главный член погрешности очень мал или сокращается.</translation>
    </message>
    <message>
        <source>The order does not settle at the shorter steps that were tried either. The solution may not be smooth enough, or may need far more steps.</source>
        <translation>Порядок не устанавливается и при испытанных меньших шагах. Возможно, решение недостаточно гладкое или шагов нужно намного больше.</translation>
    </message>
    <message>
        <source>one-step, with its own stepper</source>
        <translation>одношаговый, с собственным алгоритмом шага</translation>
    </message>
    <message>
        <source>implicit Runge–Kutta</source>
        <translation>неявный метод Рунге — Кутты</translation>
    </message>
    <message>
        <source>explicit Runge–Kutta</source>
        <translation>явный метод Рунге — Кутты</translation>
    </message>
    <message>
        <source>predictor and corrector (PECE)</source>
        <translation>прогноз и коррекция (PECE)</translation>
    </message>
    <message>
        <source>implicit multistep</source>
        <translation>неявный многошаговый</translation>
    </message>
    <message>
        <source>explicit multistep</source>
        <translation>явный многошаговый</translation>
    </message>
    <message>
        <source>%1, adaptive</source>
        <translation>%1, адаптивный</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>0: it does not converge</source>
        <translation>0: не сходится</translation>
    </message>
    <message>
        <source>Why not higher</source>
        <translation>Почему не выше</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Затраты</translation>
    </message>
    <message>
        <source>Zero-stable</source>
        <translation>Нуль-устойчив</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no: errors multiply at every step, so it diverges as h shrinks</source>
        <translation>нет: погрешности умножаются на каждом шаге, поэтому при уменьшении h метод расходится</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>Когда применять</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>%1 gives %2, where order %3 needs %4</source>
        <translation>%1 даёт %2, а для порядка %3 нужно %4</translation>
    </message>
    <message>
        <source>Eigenvalues are drawn for systems of up to %1 variables.</source>
        <translation>Собственные значения показываются для систем с числом переменных до %1.</translation>
    </message>
    <message>
        <source>a factor of %1</source>
        <translation>множителя %1</translation>
    </message>
    <message>
        <source>An eigenvalue is outside the region from the start, so an error that should not grow does, by up to %1 a step.</source>
        <translation>Собственное значение с самого начала лежит вне области, поэтому растёт погрешность, которая расти не должна; рост за шаг доходит до %1.</translation>
    </message>
    <message>
        <source>An eigenvalue leaves the region at %1. After that an error that should not grow does, by up to %2 a step.</source>
        <translation>Собственное значение покидает область в момент %1. После этого растёт погрешность, которая расти не должна; рост за шаг доходит до %2.</translation>
    </message>
    <message>
        <source>Every mode that should not grow stays inside the region.</source>
        <translation>Все моды, которые не должны расти, остаются внутри области.</translation>
    </message>
    <message>
        <source>Test capture at step ends</source>
        <translation>Проверять поимку в концах шагов</translation>
    </message>
    <message>
        <source>The closing segment takes over at %1, before the sideways eigenvalue −v/gap can leave the region.</source>
        <translation>Завершающий участок начинается в момент %1 — раньше, чем поперечное собственное значение −v/расстояние успеет покинуть область.</translation>
    </message>
    <message>
        <source>Caught by %1 pursuers at once at %2</source>
        <translation>Пойман сразу несколькими (%1) в момент %2</translation>
    </message>
    <message>
        <source>Caught by %1 at %2</source>
        <translation>Пойман %1 в момент %2</translation>
    </message>
    <message>
        <source>Caught by %1 and %2 at %3</source>
        <translation>Пойман %1 и %2 в момент %3</translation>
    </message>
    <message>
        <source>The last ones merge at %1</source>
        <translation>Последние сливаются в момент %1</translation>
    </message>
    <message>
        <source>%1 catches %2 at %3</source>
        <translation>%1 поравнялся с %2 в момент %3</translation>
    </message>
    <message>
        <source>All %1 meet at %2</source>
        <translation>Все (%1) встречаются в момент %2</translation>
    </message>
    <message>
        <source>%1 pairs meet at %2</source>
        <translation>Пары (%1) встречаются в момент %2</translation>
    </message>
    <message>
        <source>%1 (%2 by %3)</source>
        <translation>%1 (%3: %2)</translation>
    </message>
    <message>
        <source>%1 (+%2 rejected)</source>
        <translation>%1 (+%2 откл.)</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>меньше %1</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>Not caught by %1</source>
        <translation>Не пойман к моменту %1</translation>
    </message>
    <message>
        <source>Only some have merged by %1</source>
        <translation>К моменту %1 слились не все</translation>
    </message>
    <message>
        <source>Unresolved: missed the capture, ran to %1</source>
        <translation>Исход неясен: поимка пропущена, счёт до %1</translation>
    </message>
    <message>
        <source>Unresolved at %1</source>
        <translation>Исход неясен в момент %1</translation>
    </message>
    <message>
        <source>Finished at %1</source>
        <translation>Завершён в момент %1</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>Остановлен в момент %1</translation>
    </message>
    <message>
        <source>Diverged after %1</source>
        <translation>Разошёлся после %1</translation>
    </message>
    <message>
        <source>Failed at %1</source>
        <translation>Сбой в момент %1</translation>
    </message>
    <message>
        <source>Known only up to %1</source>
        <translation>Известно только до %1</translation>
    </message>
    <message>
        <source>Caught later, at %1</source>
        <translation>Пойман позже, в момент %1</translation>
    </message>
    <message>
        <source>Runs to %1</source>
        <translation>Продолжается до %1</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Capture time off by</source>
        <translation>Погр. времени поимки</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The run has no %1.</source>
        <translation>В расчёте нет величины %1.</translation>
    </message>
    <message>
        <source>vary: this sweep has %1 runs, and the limit is 10 million.</source>
        <translation>vary: расчётов в этом переборе — %1, а предел — 10 миллионов.</translation>
    </message>
    <message>
        <source>%1 of %2 values could not be computed, and are gaps. The first: %3</source>
        <translation>Не удалось вычислить значений: %1 из %2; на их месте пропуски. Первое: %3</translation>
    </message>
    <message>
        <source>At %1 of %2 points the run was unresolved: its value there comes from a numerical miss, not from an escape.</source>
        <translation>В части точек (%1 из %2) исход неясен: значение там вызвано численным промахом, а не спасением.</translation>
    </message>
    <message>
        <source>The best value holds over a whole stretch. If that is the end time, a later one would tell its points apart.</source>
        <translation>Лучшее значение держится на целом отрезке. Если оно равно конечному времени, увеличьте это время, чтобы различить точки.</translation>
    </message>
    <message>
        <source>The best lies at an end of the range, so a wider range may do better.</source>
        <translation>Лучшее значение лежит на границе диапазона, так что в более широком может найтись ещё лучшее.</translation>
    </message>
    <message>
        <source>The same best value is reached at %1 places in the range.</source>
        <translation>Одно и то же лучшее значение достигается в нескольких местах диапазона (%1).</translation>
    </message>
    <message>
        <source>vary: a search varies one setting. Sweep two to see a map of them.</source>
        <translation>vary: при оптимизации меняется один параметр. Чтобы увидеть карту по двум, используйте перебор.</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Изменено: %1</translation>
    </message>
    <message>
        <source>Its estimated error is %1 times the tolerance: accepted.</source>
        <translation>Оценка его погрешности составляет %1 допуска: шаг принят.</translation>
    </message>
    <message>
        <source>Run the conformance checks on one plugin&apos;s library.</source>
        <translation>Проверить библиотеку одного модуля на соответствие требованиям.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>да</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>СБОЙ</translation>
    </message>
    <message>
        <source>It can be loaded.</source>
        <translation>Он загружается.</translation>
    </message>
    <message>
        <source>%1 fails %2 of %3 checks.</source>
        <translation>%1: не пройдено проверок — %2 из %3.</translation>
    </message>
    <message>
        <source>%1 passes every check.</source>
        <translation>%1 проходит все проверки.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full or has failed.</source>
        <translation>Не удаётся записать %1: диск заполнен или неисправен.</translation>
    </message>
    <message>
        <source>Show the file&apos;s own experiment</source>
        <translation>показ основного эксперимента файла</translation>
    </message>
    <message>
        <source>Replace the file&apos;s own experiment</source>
        <translation>замену основного эксперимента файла</translation>
    </message>
    <message>
        <source>Its id is %1.</source>
        <translation>Его идентификатор — %1.</translation>
    </message>
    <message>
        <source>The file is named after its id.</source>
        <translation>Файл назван по идентификатору.</translation>
    </message>
    <message>
        <source>The parameter %1 has no help.</source>
        <translation>У параметра %1 нет справки.</translation>
    </message>
    <message>
        <source>The value of %1 changes when it is typed again.</source>
        <translation>Значение %1 меняется при повторном вводе.</translation>
    </message>
    <message>
        <source>Its outcome is &quot;%1&quot;.</source>
        <translation>Исход: «%1».</translation>
    </message>
    <message>
        <source>Its last state is not finite.</source>
        <translation>Последнее состояние не является конечным числом.</translation>
    </message>
    <message>
        <source>Its search takes no step.</source>
        <translation>Поиск не делает ни одного шага.</translation>
    </message>
    <message>
        <source>Its error cannot be measured.</source>
        <translation>Погрешность не удаётся измерить.</translation>
    </message>
    <message>
        <source>A second run gives other numbers. A scenario must depend on its settings alone.</source>
        <translation>Повторный расчёт даёт другие числа. Сценарий должен зависеть только от своих параметров.</translation>
    </message>
    <message>
        <source>It does not start at the initial state.</source>
        <translation>Оно начинается не в начальном состоянии.</translation>
    </message>
    <message>
        <source>At t = %1 its slope differs from the rates by %2.</source>
        <translation>При t = %1 его наклон отличается от правых частей на %2.</translation>
    </message>
    <message>
        <source>The solution grows without bound after t = %1.</source>
        <translation>После t = %1 решение неограниченно растёт.</translation>
    </message>
    <message>
        <source>The run needs too many steps after t = %1.</source>
        <translation>После t = %1 расчёту нужно слишком много шагов.</translation>
    </message>
    <message>
        <source>At t = %1 gap %2 closes at %3, and Phase::closingSpeeds promises at most %4.</source>
        <translation>При t = %1 расстояние %2 сокращается со скоростью %3, а Phase::closingSpeeds обещает не более %4.</translation>
    </message>
    <message>
        <source>The saved experiment has other settings.</source>
        <translation>У сохранённого эксперимента другие параметры.</translation>
    </message>
    <message>
        <source>The view %1 is empty.</source>
        <translation>Вид %1 пуст.</translation>
    </message>
    <message>
        <source>Every parameter has help, and a value that can be typed.</source>
        <translation>У каждого параметра есть справка и значение, которое можно ввести.</translation>
    </message>
    <message>
        <source>It runs with no warning, and twice to the same numbers.</source>
        <translation>Расчёт идёт без предупреждений и дважды даёт те же числа.</translation>
    </message>
    <message>
        <source>The reference solution satisfies the equations.</source>
        <translation>Эталонное решение удовлетворяет уравнениям.</translation>
    </message>
    <message>
        <source>No gap closes faster than promised.</source>
        <translation>Ни одно расстояние не сокращается быстрее обещанного.</translation>
    </message>
    <message>
        <source>A saved experiment reads back the same.</source>
        <translation>Сохранённый эксперимент читается без изменений.</translation>
    </message>
    <message>
        <source>Every view and study has something to show.</source>
        <translation>В каждом виде и исследовании есть что показать.</translation>
    </message>
    <message>
        <source>Its metrics and its scenery can be read.</source>
        <translation>Его показатели и фон читаются.</translation>
    </message>
    <message>
        <source>Its coefficients have order %1, and its metadata says %2.</source>
        <translation>Коэффициенты дают порядок %1, а в метаданных указан %2.</translation>
    </message>
    <message>
        <source>It is not zero-stable.</source>
        <translation>Он не нуль-устойчив.</translation>
    </message>
    <message>
        <source>Its metadata needs advice, a citation, and either coefficients or a method in words.</source>
        <translation>В метаданных нужны совет, ссылка на источник и либо коэффициенты, либо словесное описание метода.</translation>
    </message>
    <message>
        <source>Its measured order is %1, and its metadata says %2.</source>
        <translation>Измеренный порядок равен %1, а в метаданных указан %2.</translation>
    </message>
    <message>
        <source>It ends &quot;%1&quot; at t = %2, and the capture is at 2/3.</source>
        <translation>Исход «%1» при t = %2, а поимка происходит при 2/3.</translation>
    </message>
    <message>
        <source>The result depends on earlier steps.</source>
        <translation>Результат зависит от предыдущих шагов.</translation>
    </message>
    <message>
        <source>Its card is complete and true to its coefficients.</source>
        <translation>Карточка заполнена и соответствует коэффициентам.</translation>
    </message>
    <message>
        <source>It shows its order on a nonlinear equation.</source>
        <translation>Он показывает свой порядок на нелинейном уравнении.</translation>
    </message>
    <message>
        <source>It integrates y′ = t exactly.</source>
        <translation>Он точно интегрирует y′ = t.</translation>
    </message>
    <message>
        <source>It locates the capture of a standard chase.</source>
        <translation>Он локализует поимку в стандартной погоне.</translation>
    </message>
    <message>
        <source>A step that is taken again gives the same numbers.</source>
        <translation>Повторённый шаг даёт те же числа.</translation>
    </message>
    <message>
        <source>Write true and false in small letters.</source>
        <translation>Пишите true и false строчными буквами.</translation>
    </message>
    <message>
        <source>Take out the lines of backticks that came with the pasted text.</source>
        <translation>Уберите строки с обратными кавычками, попавшие сюда вместе со вставленным текстом.</translation>
    </message>
    <message>
        <source>%1 must be a text in quotes.</source>
        <translation>%1: нужен текст в кавычках.</translation>
    </message>
    <message>
        <source>a key may have at most %1 characters.</source>
        <translation>наибольшая длина ключа в символах — %1.</translation>
    </message>
    <message>
        <source>tables, lists and dotted keys may be at most %1 deep.</source>
        <translation>наибольшая вложенность таблиц, списков и составных ключей — %1.</translation>
    </message>
    <message>
        <source>a file may have at most %1 tables, %2 keys and %3 values.</source>
        <translation>пределы для файла: таблиц — %1, ключей — %2, значений — %3.</translation>
    </message>
    <message>
        <source>a formula may have at most 10000 characters, and a list at most 10000 entries.</source>
        <translation>в формуле может быть не более 10000 символов, а в списке — не более 10000 элементов.</translation>
    </message>
    <message>
        <source>Nothing was saved, because the file could not be opened again.</source>
        <translation>Ничего не сохранено, потому что файл не удалось бы открыть снова.</translation>
    </message>
    <message>
        <source>a lecture may have at most %1 scenes.</source>
        <translation>наибольшее число сцен в лекции — %1.</translation>
    </message>
    <message>
        <source>%1 held something that is not part of an experiment, so the old file is kept as %2.</source>
        <translation>В %1 было нечто, не относящееся к эксперименту, поэтому старый файл сохранён как %2.</translation>
    </message>
    <message>
        <source>a comma between digits is ambiguous. Write decimals with a point, and put a space after a comma between arguments.</source>
        <translation>запятая между цифрами неоднозначна. Пишите дроби через точку, а после запятой между аргументами ставьте пробел.</translation>
    </message>
    <message>
        <source>The plugin %1 failed in %2: %3</source>
        <translation>Сбой модуля %1 в %2: %3</translation>
    </message>
    <message>
        <source>It threw something that is not a standard exception.</source>
        <translation>Он выбросил нечто, не являющееся стандартным исключением.</translation>
    </message>
    <message>
        <source>It needs a library or a symbol that is not here: %1</source>
        <translation>Ему нужна отсутствующая библиотека или символ: %1</translation>
    </message>
    <message>
        <source>Its constructor failed: %1</source>
        <translation>Сбой в его конструкторе: %1</translation>
    </message>
    <message>
        <source>It does not implement the interface that its metadata promises. Is Q_INTERFACES missing?</source>
        <translation>Он не реализует интерфейс, заявленный в метаданных. Не пропущен ли Q_INTERFACES?</translation>
    </message>
    <message>
        <source>There is already a setting %1.</source>
        <translation>Параметр %1 уже есть.</translation>
    </message>
    <message>
        <source>preset %1</source>
        <translation>пример %1</translation>
    </message>
    <message>
        <source>The plugin %1 was refused. %2</source>
        <translation>Модуль %1 отклонён. %2</translation>
    </message>
    <message>
        <source>It names agent %1, which is not in the layout.</source>
        <translation>Он называет участника %1, которого нет в структуре задачи.</translation>
    </message>
    <message>
        <source>A guard&apos;s radius is not a number.</source>
        <translation>Радиус события не является числом.</translation>
    </message>
    <message>
        <source>It gave a time that is not a number.</source>
        <translation>Он вернул время, не являющееся числом.</translation>
    </message>
    <message>
        <source>Its corner is not after t = %1.</source>
        <translation>Его излом лежит не позже t = %1.</translation>
    </message>
    <message>
        <source>It returned a null pointer.</source>
        <translation>Он вернул нулевой указатель.</translation>
    </message>
    <message>
        <source>The dimension of a scene with agents must be 2 or 3.</source>
        <translation>Размерность сцены с участниками должна быть 2 или 3.</translation>
    </message>
    <message>
        <source>At t = %1 it gave a value that is not a number.</source>
        <translation>При t = %1 он вернул значение, не являющееся числом.</translation>
    </message>
    <message>
        <source>A backdrop needs cells of some size, and their colours.</source>
        <translation>Фону нужны клетки ненулевого размера и их цвета.</translation>
    </message>
    <message>
        <source>A journey needs at least its start.</source>
        <translation>У пути должно быть хотя бы начало.</translation>
    </message>
    <message>
        <source>A waypoint needs one value for each variable of the layout.</source>
        <translation>Точке пути нужно по одному значению на каждую переменную задачи.</translation>
    </message>
    <message>
        <source>The number of steps is negative.</source>
        <translation>Число шагов отрицательно.</translation>
    </message>
    <message>
        <source>Its end slope is not of the size of the state.</source>
        <translation>Размер наклона в конце шага не равен размеру состояния.</translation>
    </message>
    <message>
        <source>put the argument of %1 in brackets, as in %1(t)^2.</source>
        <translation>заключите аргумент %1 в скобки, например %1(t)^2.</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; to follow.</source>
        <translation>Нельзя следить за «%1»: такого объекта нет.</translation>
    </message>
    <message>
        <source>vary: there is no %1.</source>
        <translation>vary: параметра %1 нет.</translation>
    </message>
    <message>
        <source>vary: %1 has no effect with these settings and schemes.</source>
        <translation>vary: при этих параметрах и методах %1 ни на что не влияет.</translation>
    </message>
    <message>
        <source>Leave the speaker&apos;s notes out of a handout.</source>
        <translation>Не включать заметки докладчика в раздаточный материал.</translation>
    </message>
    <message>
        <source>Feedback: %1</source>
        <translation>Комментарий: %1</translation>
    </message>
    <message>
        <source>The run shows: %1</source>
        <translation>Расчёт показывает: %1</translation>
    </message>
    <message>
        <source>Tolerance: %1</source>
        <translation>Допуск: %1</translation>
    </message>
    <message>
        <source>Required: %1</source>
        <translation>Требуется: %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Подсказка: %1</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Параметры: %1</translation>
    </message>
    <message>
        <source>Hints used: %1</source>
        <translation>Использовано подсказок: %1</translation>
    </message>
    <message>
        <source>Total, of %1</source>
        <translation>Всего, из %1</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Задание %1</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>The wheel zooms, a drag pans or turns a 3D scene, and a double click resets.</source>
        <translation>Колесо меняет масштаб, перетаскивание сдвигает вид или поворачивает трёхмерную сцену, двойной щелчок сбрасывает вид.</translation>
    </message>
    <message>
        <source>Charts, by keyboard</source>
        <translation>Графики, с клавиатуры</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Space plays, and ← and → take one step.</source>
        <translation>Пробел запускает воспроизведение, ← и → делают один шаг.</translation>
    </message>
    <message>
        <source>The Step page</source>
        <translation>Страница «Шаг»</translation>
    </message>
    <message>
        <source>← and → move by a stage, ↑ and ↓ by a step.</source>
        <translation>← и → переходят по этапам, ↑ и ↓ — по шагам.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Labs</source>
        <translation>Лабораторные работы</translation>
    </message>
    <message>
        <source>F6 goes between the lab panel and the charts. Alt with ← or → turns the lab&apos;s pages.</source>
        <translation>F6 переключает между панелью работы и графиками. Alt с ← или → листает страницы работы.</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>Показ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>All the numbers that say where things are, written y. After n steps it is yₙ.</source>
        <translation>Все числа, которые говорят, где что находится; обозначается y. После n шагов это yₙ.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Наклон</translation>
    </message>
    <message>
        <source>How fast the state is changing, written f or k. For a dog, its velocity.</source>
        <translation>Скорость изменения состояния; обозначается f или k. Для собаки это её скорость.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Вычисление</translation>
    </message>
    <message>
        <source>Working out the slope once. A scheme&apos;s cost is counted in these.</source>
        <translation>Однократное нахождение наклона. Числом вычислений измеряют стоимость метода.</translation>
    </message>
    <message>
        <source>A rule that makes the next state from slopes, one step of length h at a time.</source>
        <translation>Правило, по которому из наклонов получают следующее состояние, шаг за шагом длины h.</translation>
    </message>
    <message>
        <source>One scheme, with its settings, taken from the start to the end.</source>
        <translation>Один метод со своими параметрами, пройденный от начала до конца.</translation>
    </message>
    <message>
        <source>Multistep scheme</source>
        <translation>Многошаговый метод</translation>
    </message>
    <message>
        <source>One that reuses earlier states and slopes.</source>
        <translation>Метод, повторно использующий прежние состояния и наклоны.</translation>
    </message>
    <message>
        <source>The scheme that takes a multistep scheme&apos;s first steps, while there is nothing to reuse.</source>
        <translation>Первые шаги многошагового метода, пока использовать ещё нечего. Их делает другой метод.</translation>
    </message>
    <message>
        <source>Implicit scheme</source>
        <translation>Неявный метод</translation>
    </message>
    <message>
        <source>One that needs the slope at the new state, and so solves an equation in each step.</source>
        <translation>Метод, которому нужен наклон в новом состоянии, так что на каждом шаге он решает уравнение.</translation>
    </message>
    <message>
        <source>Adaptive scheme</source>
        <translation>Адаптивный метод</translation>
    </message>
    <message>
        <source>One that chooses the length of each step to meet a tolerance.</source>
        <translation>Метод, который сам выбирает длину каждого шага, чтобы уложиться в допуск.</translation>
    </message>
    <message>
        <source>Exact, or reference</source>
        <translation>Точное, или эталонное, решение</translation>
    </message>
    <message>
        <source>The right path from the very start: a formula, or else a far more accurate run.</source>
        <translation>Верная траектория с самого начала: формула, а если её нет — намного более точный расчёт.</translation>
    </message>
    <message>
        <source>The distance from the reference. It holds the errors of all steps so far.</source>
        <translation>Расстояние до эталона. В нём накоплены погрешности всех сделанных шагов.</translation>
    </message>
    <message>
        <source>The error of one step alone: the distance from the true path through that step&apos;s start.</source>
        <translation>Погрешность одного шага: расстояние до истинной траектории, проходящей через начало этого шага.</translation>
    </message>
    <message>
        <source>With order p, halving the step divides the error by 2 to the power p. The textbook order is the theory&apos;s, and the fitted order is measured.</source>
        <translation>При порядке p вдвое меньший шаг делит погрешность на 2 в степени p. Теоретический порядок следует из теории, а наблюдаемый получен из расчётов.</translation>
    </message>
    <message>
        <source>Errors do not grow from step to step where the problem itself would damp them.</source>
        <translation>Погрешности не растут от шага к шагу там, где сама задача их гасила бы.</translation>
    </message>
    <message>
        <source>Closing segment</source>
        <translation>Завершающий участок</translation>
    </message>
    <message>
        <source>The accurate last stretch that finds just when a capture happens.</source>
        <translation>Точно рассчитанный последний отрезок, на котором находят момент поимки.</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Мышь и клавиши</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Мышь и клавиши</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Словарь</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;О программе</translation>
    </message>
    <message>
        <source>About Pursuit Lab</source>
        <translation>О программе Pursuit Lab</translation>
    </message>
    <message>
        <source>Pursuit Lab %1 teaches numerical methods through chases.

It is free software under the GNU General Public License, version 3 or later.</source>
        <translation>Pursuit Lab %1 учит численным методам на задачах о погоне.

Это свободная программа под лицензией GNU General Public License версии 3 или более поздней.</translation>
    </message>
    <message>
        <source>The changes to scene %1 were not kept. Undo brings them back, and Update keeps them.</source>
        <translation>Изменения в сцене %1 не сохранены. «Отменить» вернёт их, а «Обновить» — сохранит.</translation>
    </message>
    <message>
        <source>Update a scene</source>
        <translation>обновление сцены</translation>
    </message>
    <message>
        <source>true from yₙ</source>
        <translation>истинное из yₙ</translation>
    </message>
    <message>
        <source>Look at the sign.</source>
        <translation>Проверьте знак.</translation>
    </message>
    <message>
        <source>The submissions are for the lab &quot;%1&quot;, which is not a bundled one. Name your copy of it (on the command line, with --lab).</source>
        <translation>Файлы сданы по работе «%1», которой нет среди встроенных. Укажите свой экземпляр (в командной строке — через --lab).</translation>
    </message>
    <message>
        <source>Some of its experiments are not those that this lab sets for this id. Were they copied, or was the lab changed after it was handed out?</source>
        <translation>Часть экспериментов отличается от тех, что работа задаёт для этого номера. Их списали, или работу изменили после раздачи?</translation>
    </message>
    <message>
        <source>a range has exactly from, to and step, and this has %1.</source>
        <translation>у диапазона должны быть ровно from, to и step, а здесь есть %1.</translation>
    </message>
    <message>
        <source>It answers %1, the task&apos;s formula gives %2, and the tolerance is %3. A student would read:</source>
        <translation>Оно даёт ответ %1, формула задания даёт %2, а допуск равен %3. Студент прочёл бы:</translation>
    </message>
    <message>
        <source>(For the student id %1, who has %2.)</source>
        <translation>(Для студента с номером %1, у которого %2.)</translation>
    </message>
    <message>
        <source>no task has a [tasks.solution]. If this is the students&apos; copy, check your own.</source>
        <translation>ни у одного задания нет [tasks.solution]. Если это экземпляр для студентов, проверьте свой.</translation>
    </message>
    <message>
        <source>%1 names no parameter. Write {=formula} for a value, and {{ or }} for a brace.</source>
        <translation>%1 — не имя параметра. Пишите {=formula} для значения и {{ или }} для фигурной скобки.</translation>
    </message>
    <message>
        <source>%1 is a condition on the student&apos;s run, in quotes, as in %1 = &quot;order &gt; 1.5&quot;.</source>
        <translation>%1 — условие на расчёт студента, в кавычках, например %1 = &quot;order &gt; 1.5&quot;.</translation>
    </message>
    <message>
        <source>this mistake is the task&apos;s own answer.</source>
        <translation>эта ошибка совпадает с ответом задания.</translation>
    </message>
    <message>
        <source>What do you expect to see?</source>
        <translation>Что вы ожидаете увидеть?</translation>
    </message>
    <message>
        <source>Was it as you predicted? Why does it come out so?</source>
        <translation>Сбылось ли ваше предположение? Почему так получается?</translation>
    </message>
    <message>
        <source>The step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Its errors</source>
        <translation>Его погрешности</translation>
    </message>
    <message>
        <source>The step is longer than the whole run, so only one is taken. Did you mean the number of steps?</source>
        <translation>Шаг длиннее всего расчёта, поэтому делается лишь один. Может быть, имелось в виду число шагов?</translation>
    </message>
    <message>
        <source>This is in run %1 (%2), which is hidden but still solved.</source>
        <translation>Это относится к расчёту %1 (%2): он скрыт, но всё равно решается.</translation>
    </message>
    <message>
        <source>This is in run %1 (%2).</source>
        <translation>Это относится к расчёту %1 (%2).</translation>
    </message>
    <message>
        <source>These must be in the same folder: %1</source>
        <translation>В той же папке должны лежать: %1</translation>
    </message>
    <message>
        <source>A path&apos;s dotted end is the accurate closing segment that locates a capture, and a cross is the capture.</source>
        <translation>Пунктир в конце траектории — точный завершающий участок, который локализует поимку, а крестик — сама поимка.</translation>
    </message>
    <message>
        <source>true</source>
        <translation>истинное</translation>
    </message>
    <message>
        <source>That is rounded too far. Give all the digits that are asked for.</source>
        <translation>Округлено слишком грубо. Укажите столько цифр, сколько требуется.</translation>
    </message>
    <message>
        <source>That is close. Read the value again.</source>
        <translation>Близко. Считайте значение ещё раз.</translation>
    </message>
    <message>
        <source>Cannot be judged yet</source>
        <translation>Пока нельзя оценить</translation>
    </message>
    <message>
        <source>Its error rises again with more work. The table counts a target as met only from where the error stays below it.</source>
        <translation>С ростом затрат погрешность снова растёт. В таблице цель считается достигнутой лишь с того места, где погрешность остаётся ниже неё.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Событие</translation>
    </message>
    <message>
        <source>TARGET is a scenario&apos;s id, an experiment file, a figure or report that carries one, a track or a map.</source>
        <translation>TARGET — идентификатор сценария, файл эксперимента, рисунок или отчёт с вложенным экспериментом, трек либо карта.</translation>
    </message>
    <message>
        <source>Even with the fewest steps, every error is at the level of rounding. There is no order to measure.</source>
        <translation>Даже при наименьшем числе шагов все погрешности на уровне округления. Измерить порядок нельзя.</translation>
    </message>
    <message>
        <source>Line style of run %1</source>
        <translation>Стиль линии расчёта %1</translation>
    </message>
    <message>
        <source>Change a run&apos;s line</source>
        <translation>Изменить линию расчёта</translation>
    </message>
    <message>
        <source>Style %1</source>
        <translation>Стиль %1</translation>
    </message>
    <message>
        <source>km</source>
        <translation>км</translation>
    </message>
    <message>
        <source>h</source>
        <comment>hours</comment>
        <translation>ч</translation>
    </message>
    <message>
        <source>%1 has the same student id and is later, so it counts. This one would get %2.</source>
        <translation>В файле %1 тот же код студента, и он сдан позже, поэтому засчитывается он. Этот файл получил бы баллов: %2.</translation>
    </message>
    <message>
        <source>The comma in %1 could be a decimal mark or a separator. Write %2 or %3, whichever you mean.</source>
        <translation>Запятая в %1 может отделять и дробную часть, и тысячи. Напишите %2 или %3, смотря что имеется в виду.</translation>
    </message>
    <message>
        <source>Contours every %1</source>
        <translation>Горизонтали через %1</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Расчёты: %1</translation>
    </message>
    <message>
        <source>Run a study: %1.</source>
        <translation>Провести исследование: %1.</translation>
    </message>
    <message>
        <source>Write a map as a plain map in metres (.plmap), which opens without GDAL.</source>
        <translation>Записать карту в простом формате в метрах (.plmap), который открывается без GDAL.</translation>
    </message>
    <message>
        <source>%1 is not in use, since another plugin of that name lies beside it.</source>
        <translation>%1 не используется: рядом лежит другой модуль с тем же именем.</translation>
    </message>
    <message>
        <source>The scenario %1 has no map to convert.</source>
        <translation>В сценарии %1 нет карты, которую можно преобразовать.</translation>
    </message>
    <message>
        <source>%1 may hold changes by hand, so the old file is kept as %2.</source>
        <translation>В %1 могут быть ручные правки, поэтому прежний файл сохранён как %2.</translation>
    </message>
    <message>
        <source>Files left unmarked, through a fault of the lab or of this computer: %1. Put it right and mark again, or fill in their marks by hand.</source>
        <translation>Файлов, не проверенных из-за сбоя в работе или на этом компьютере: %1. Устраните сбой и проверьте снова или впишите их баллы вручную.</translation>
    </message>
    <message>
        <source>The row for %1 was written by hand and is kept, though no file goes with it.</source>
        <translation>Строка для %1 вписана вручную и сохранена, хотя файла для неё нет.</translation>
    </message>
    <message>
        <source>%1: %2 stays at %3, as it was set by hand. Marking gives %4.</source>
        <translation>%1: в графе %2 остаётся %3, как задано вручную. Проверка даёт %4.</translation>
    </message>
    <message>
        <source>The text is not in UTF-8 or UTF-16. Save it as UTF-8.</source>
        <translation>Текст записан не в UTF-8 и не в UTF-16. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or has no mark of its encoding. Save it as plain text or CSV, in UTF-8.</source>
        <translation>%1 — не текстовый файл, или в нём нет метки кодировки. Сохраните его как обычный текст или CSV в UTF-8.</translation>
    </message>
    <message>
        <source>Its error at t = %1 is %2.</source>
        <translation>Его погрешность при t = %1 равна %2.</translation>
    </message>
    <message>
        <source>It is about as accurate within its steps as at their ends.</source>
        <translation>Внутри шагов он примерно так же точен, как на их концах.</translation>
    </message>
    <message>
        <source>it needs one formula for each variable (%1), or none.</source>
        <translation>нужно по одной формуле на каждую переменную (%1) или ни одной.</translation>
    </message>
    <message>
        <source>The &quot;exact&quot; %1 starts at %2, but its initial value is %3.</source>
        <translation>«Точное» решение %1 начинается с %2, а начальное значение равно %3.</translation>
    </message>
    <message>
        <source>The &quot;exact&quot; %1 has no value at t = %2.</source>
        <translation>«Точное» решение %1 не определено при t = %2.</translation>
    </message>
    <message>
        <source>The &quot;exact&quot; %1 does not satisfy its equation at t = %2.</source>
        <translation>«Точное» решение %1 не удовлетворяет своему уравнению при t = %2.</translation>
    </message>
    <message>
        <source>The &quot;exact&quot; %1 jumps at t = %2.</source>
        <translation>«Точное» решение %1 терпит скачок при t = %2.</translation>
    </message>
    <message>
        <source>%1 may use the constants, but neither the time nor the variables.</source>
        <translation>В %1 можно использовать константы, но не время и не переменные.</translation>
    </message>
    <message>
        <source>constants: %1 must be one number.</source>
        <translation>constants: значение %1 должно быть одним числом.</translation>
    </message>
    <message>
        <source>%1 is defined by way of itself: %2.</source>
        <translation>%1 определяется через себя: %2.</translation>
    </message>
    <message>
        <source>a name may be defined by way of at most %1 others in a row.</source>
        <translation>цепочка имён, определённых друг через друга, не может быть длиннее %1.</translation>
    </message>
    <message>
        <source>there may be at most %1 lines, of which %2 may be differential equations.</source>
        <translation>строк может быть не больше %1, из них дифференциальных уравнений — не больше %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an equation. In a formula, write decimals with a point.</source>
        <translation>«%1» — не уравнение. В формулах десятичные дроби пишутся через точку.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form x&apos; = formula.</source>
        <translation>«%1» не имеет вида x&apos; = формула.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than one &quot;=&quot;. Put each equation on a line of its own.</source>
        <translation>в «%1» больше одного знака «=». Пишите каждое уравнение в отдельной строке.</translation>
    </message>
    <message>
        <source>the order may be at most %1.</source>
        <translation>порядок не может превышать %1.</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, write the start time as a number.</source>
        <translation>в «%1» запишите начальное время числом.</translation>
    </message>
    <message>
        <source>the derivatives are by both %1 and %2, and there can be only one independent variable.</source>
        <translation>производные берутся и по %1, и по %2, а независимая переменная может быть только одна.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no derivative. Write an equation as y&apos; = -y, and an initial value as y(0) = 1.</source>
        <translation>в «%1» нет производной. Уравнение пишется как y&apos; = -y, а начальное значение — как y(0) = 1.</translation>
    </message>
    <message>
        <source>there are %1 differential equations, and there must be from 1 to %2.</source>
        <translation>дифференциальных уравнений — %1, а должно быть от 1 до %2.</translation>
    </message>
    <message>
        <source>there must be one equation for each of %1, but the number of equations is %2. A product needs a space, as in m x&apos;&apos;.</source>
        <translation>нужно по одному уравнению для каждой из величин %1, а уравнений — %2. В произведении нужен пробел: m x&apos;&apos;.</translation>
    </message>
    <message>
        <source>a side of the equation is missing.</source>
        <translation>не хватает одной из частей уравнения.</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, write each time as a number.</source>
        <translation>в «%1» запишите каждый момент времени числом.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not at the same time as the start. All initial values must hold at one time.</source>
        <translation>«%1» относится не к начальному моменту. Все начальные значения задаются в один момент времени.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not give an initial value of one of the variables:</source>
        <translation>«%1» не задаёт начальное значение ни одной из переменных:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives a second value to one variable. All initial values must hold at one time.</source>
        <translation>«%1» задаёт переменной второе значение. Все начальные значения задаются в один момент времени.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an equation nor the one range of times, such as 0 &lt;= t &lt;= 2. To switch between formulas, write y&apos; = t &lt; 1 ? 2 : 3.</source>
        <translation>«%1» — не уравнение и не единственный промежуток времени вида 0 &lt;= t &lt;= 2. Чтобы переключать формулы, пишите y&apos; = t &lt; 1 ? 2 : 3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use a word other than %2, pi and deg.</source>
        <translation>«%1» не может быть именем. Возьмите слово, отличное от %2, pi и deg.</translation>
    </message>
    <message>
        <source>the name %1 is used twice.</source>
        <translation>имя %1 использовано дважды.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has none of the highest derivatives, %2.</source>
        <translation>в «%1» нет ни одной из старших производных: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not linear in %2, so it may have several solutions. Solve it for the highest derivative.</source>
        <translation>«%1» нелинейно относительно %2 и может иметь несколько решений. Выразите из него старшую производную.</translation>
    </message>
    <message>
        <source>they do not decide each of %1, since one of them repeats the others.</source>
        <translation>они не определяют каждую из величин %1, так как одно из них следует из остальных.</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>иначе</translation>
    </message>
    <message>
        <source>the equations give %1 as %2, and this is different. Give it in one place only.</source>
        <translation>в уравнениях %1 равно %2, а здесь значение другое. Задайте его только в одном месте.</translation>
    </message>
    <message>
        <source>there is no value for %1. The variables are %2.</source>
        <translation>нет значения для %1. Переменные: %2.</translation>
    </message>
    <message>
        <source>%1 is not one of the variables (%2).</source>
        <translation>%1 не входит в число переменных (%2).</translation>
    </message>
    <message>
        <source>%1 range</source>
        <translation>Диапазон %1</translation>
    </message>
    <message>
        <source>%1 label</source>
        <translation>Подпись %1</translation>
    </message>
    <message>
        <source>from:to</source>
        <translation>от:до</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Слева вверху</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Справа вверху</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Слева внизу</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Справа внизу</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Над рисунком</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>85mm a panel</source>
        <translation>85mm на панель</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Размер шрифта</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>Точек на дюйм</translation>
    </message>
    <message>
        <source>In grey</source>
        <translation>В оттенках серого</translation>
    </message>
    <message>
        <source>Carry the experiment inside</source>
        <translation>Вложить эксперимент</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>As outlines</source>
        <translation>Контурами</translation>
    </message>
    <message>
        <source>Editable</source>
        <translation>Редактируемый</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Легенда</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Пиксели</translation>
    </message>
    <message>
        <source>such as 1280x720</source>
        <translation>например, 1280x720</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Кадров в секунду</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Исследования</translation>
    </message>
    <message>
        <source>Print your notes under each scene</source>
        <translation>Печатать заметки под каждой сценой</translation>
    </message>
    <message>
        <source>The scenario %1 asks for the setting &quot;%2&quot;, which it does not declare.</source>
        <translation>Сценарий %1 запрашивает параметр «%2», которого не объявлял.</translation>
    </message>
    <message>
        <source>t_start: all runs must start at the same time, and go the same way from it.</source>
        <translation>t_start: все расчёты должны начинаться в один момент и идти от него в одну сторону.</translation>
    </message>
    <message>
        <source>%1 is a file that this work was read from, so it is not replaced. Choose another name.</source>
        <translation>Из файла %1 прочитаны исходные данные, поэтому он не заменяется. Выберите другое имя.</translation>
    </message>
    <message>
        <source>it must be 3.</source>
        <translation>значение должно быть равно 3.</translation>
    </message>
    <message>
        <source>a row here needs from 1 to %1 weights.</source>
        <translation>в этой строке нужно от 1 до %1 весов.</translation>
    </message>
    <message>
        <source>The error weights sum to %1, not to 0, so they measure the step and not its error. Each should be a weight of b minus the embedded formula&apos;s.</source>
        <translation>Сумма весов погрешности равна %1, а не 0, поэтому они измеряют сам шаг, а не его погрешность. Каждый из них должен быть весом из b минус вес вложенной формулы.</translation>
    </message>
    <message>
        <source>The error weights are all 0, so every step is accepted.</source>
        <translation>Все веса погрешности равны 0, поэтому принимается любой шаг.</translation>
    </message>
    <message>
        <source>the formulas may have at most %1 operations in all.</source>
        <translation>всего в формулах может быть не больше %1 операций.</translation>
    </message>
    <message>
        <source>a value is missing, or an operator is out of place.</source>
        <translation>пропущено значение или знак операции стоит не на месте.</translation>
    </message>
    <message>
        <source>%1 could mean %2 or %3. Write the one that you mean.</source>
        <translation>%1 может означать %2 или %3. Запишите то, что имеете в виду.</translation>
    </message>
    <message>
        <source>a formula may be nested at most %1 deep.</source>
        <translation>глубина вложенности формулы не может превышать %1.</translation>
    </message>
    <message>
        <source>a choice needs both of its values, as in t &lt; 1 ? 2 : 3.</source>
        <translation>для выбора нужны оба значения, например t &lt; 1 ? 2 : 3.</translation>
    </message>
    <message>
        <source>%1 can be used only as %1(%2). For a product, write %1*(…).</source>
        <translation>%1 можно использовать только как %1(%2). Произведение пишется так: %1*(…).</translation>
    </message>
    <message>
        <source>%1%2 could mean the product %1*%2, or the value of %1 at the time %2, which a formula cannot use. For the product, write the star.</source>
        <translation>%1%2 может означать произведение %1*%2 или значение %1 в момент %2, которое в формуле использовать нельзя. Для произведения поставьте звёздочку.</translation>
    </message>
    <message>
        <source>%1 takes two arguments, as in %1(a, b).</source>
        <translation>у %1 два аргумента: %1(a, b).</translation>
    </message>
    <message>
        <source>See character %1: %2</source>
        <translation>См. символ %1: %2</translation>
    </message>
    <message>
        <source>If x is the independent variable, write the derivative as dy/dx.</source>
        <translation>Если независимая переменная — x, запишите производную как dy/dx.</translation>
    </message>
    <message>
        <source>Closing segment: a step from %1 would go where the equations have no value, so %2 goes on to the event at %3.</source>
        <translation>Завершающий отрезок: шаг из %1 попал бы туда, где уравнения не определены, поэтому %2 доводит расчёт до события в момент %3.</translation>
    </message>
    <message>
        <source>Marked by your instructor</source>
        <translation>Оценивает преподаватель</translation>
    </message>
    <message>
        <source>Marking could not judge task %1. %2</source>
        <translation>Не удалось проверить задание %1. %2</translation>
    </message>
    <message>
        <source>The experiment takes too long on this computer.</source>
        <translation>На этом компьютере эксперимент идёт слишком долго.</translation>
    </message>
    <message>
        <source>cannot be measured</source>
        <translation>не поддаётся измерению</translation>
    </message>
    <message>
        <source>Numbers of steps</source>
        <translation>Числа шагов</translation>
    </message>
    <message>
        <source>Time of measuring</source>
        <translation>Момент измерения</translation>
    </message>
    <message>
        <source>measured at t =</source>
        <translation>измерение при t =</translation>
    </message>
    <message>
        <source>Reset the fit</source>
        <translation>Сбросить интервал</translation>
    </message>
    <message>
        <source>Drag the band&apos;s edges to fit other points.</source>
        <translation>Двигайте края полосы, чтобы выбрать другие точки.</translation>
    </message>
    <message>
        <source>Drag to choose the points of the fit</source>
        <translation>Перетащите, чтобы выбрать точки аппроксимации</translation>
    </message>
    <message>
        <source>Move the fit&apos;s window</source>
        <translation>сдвиг интервала аппроксимации</translation>
    </message>
    <message>
        <source>A line&apos;s slope is its order, and a triangle&apos;s is the textbook&apos;s. Orders in brackets are outside the fit.</source>
        <translation>Наклон линии — её порядок, наклон треугольника — теоретический. Порядки в скобках не входят в аппроксимацию.</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Затраты</translation>
    </message>
    <message>
        <source>Lower and further left is better: less error for fewer evaluations.</source>
        <translation>Чем ниже и левее, тем лучше: меньше погрешность при меньшем числе вычислений.</translation>
    </message>
    <message>
        <source>Drag anything with a blue halo or arrow. Space plays; ← and → take one step. F1 lists the keys.</source>
        <translation>Перетаскивайте всё, что с синим ореолом или стрелкой. Пробел — воспроизведение; ← и → — на шаг. F1 — список клавиш.</translation>
    </message>
    <message>
        <source>Drag anything with a blue halo, or choose a tool over the map. Space plays the search.</source>
        <translation>Перетаскивайте всё, что с синим ореолом, или выберите инструмент над картой. Пробел воспроизводит поиск.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Рядом</translation>
    </message>
    <message>
        <source>Shaded is stable. Space plays, and the large dots are hλ at the time cursor.</source>
        <translation>Закрашена область устойчивости. Пробел — воспроизведение; крупные точки — hλ в момент курсора времени.</translation>
    </message>
    <message>
        <source>→ and ← move through the stages of a step; ↓ and ↑ move by whole steps.</source>
        <translation>→ и ← листают этапы шага; ↓ и ↑ — целые шаги.</translation>
    </message>
    <message>
        <source>→ and ← move by one step of the search; ↓ and ↑ move by a hundred.</source>
        <translation>→ и ← — на один шаг поиска; ↓ и ↑ — на сто.</translation>
    </message>
    <message>
        <source>Unjoined points are bounds: the error is below them.</source>
        <translation>Отдельные точки — оценки сверху: погрешность меньше.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>Click to open this run</source>
        <translation>Щёлкните, чтобы открыть этот расчёт</translation>
    </message>
    <message>
        <source>Open a point of the sweep</source>
        <translation>открытие точки перебора</translation>
    </message>
    <message>
        <source>Click a point to open that run.</source>
        <translation>Щёлкните по точке, чтобы открыть этот расчёт.</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>Оптимум</translation>
    </message>
    <message>
        <source>The large dot is the best. Click it to open that run.</source>
        <translation>Крупная точка — лучшая. Щёлкните по ней, чтобы открыть этот расчёт.</translation>
    </message>
    <message>
        <source>Differential equations need the parameters equations, initial and constants, and t_start.</source>
        <translation>Для дифференциальных уравнений нужны параметры equations, initial и constants, а также t_start.</translation>
    </message>
    <message>
        <source>Its plugin.json cannot be read at line %1: %2.</source>
        <translation>Его plugin.json не читается в строке %1: %2.</translation>
    </message>
    <message>
        <source>Its plugin.json has no coefficients, so it must be built into a library.</source>
        <translation>В его plugin.json нет коэффициентов, поэтому его нужно собрать в библиотеку.</translation>
    </message>
    <message>
        <source>It was built with another version of the SDK (%1), so rebuild it with this one.</source>
        <translation>Он собран с другой версией SDK (%1); пересоберите его с этой.</translation>
    </message>
    <message>
        <source>Its plugin.json is for SDK version %1, and this program reads version %2. Bring it up to date, and rebuild it.</source>
        <translation>Его plugin.json рассчитан на SDK версии %1, а эта программа читает версию %2. Обновите его и пересоберите.</translation>
    </message>
    <message>
        <source>There is no plugin at %1. Name its library, or the folder with its plugin.json.</source>
        <translation>По пути %1 нет модуля. Укажите его библиотеку или папку с его plugin.json.</translation>
    </message>
    <message>
        <source>it must be true or false, without quotes.</source>
        <translation>значение должно быть true или false, без кавычек.</translation>
    </message>
    <message>
        <source>t_end: it must differ from the start time, %1.</source>
        <translation>t_end: конечное время должно отличаться от начального, %1.</translation>
    </message>
    <message>
        <source>The error allowed in a step, as a share of each variable, for adaptive schemes.</source>
        <translation>Допустимая погрешность шага в долях каждой переменной, для адаптивных методов.</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>Абсолютный допуск</translation>
    </message>
    <message>
        <source>The error allowed in a step however small a variable is. By default it equals the tolerance.</source>
        <translation>Погрешность шага, допустимая при сколь угодно малой переменной. По умолчанию равна допуску.</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>такой же</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Начальное время</translation>
    </message>
    <message>
        <source>The time of the initial values. With an end time below it, the run goes backwards.</source>
        <translation>Момент, в который заданы начальные значения. Если конечное время меньше, расчёт идёт назад.</translation>
    </message>
    <message>
        <source>Beyond that time its formula is no solution.</source>
        <translation>После этого момента его формула уже не является решением.</translation>
    </message>
    <message>
        <source>It would need more steps than it may take.</source>
        <translation>Ему понадобилось бы больше шагов, чем разрешено.</translation>
    </message>
    <message>
        <source>Its slope has no finite value beyond that time.</source>
        <translation>После этого момента его наклон не имеет конечного значения.</translation>
    </message>
    <message>
        <source>The solution is too large to compute with.</source>
        <translation>Решение слишком велико для вычислений.</translation>
    </message>
    <message>
        <source>It grows without bound there.</source>
        <translation>Там оно неограниченно растёт.</translation>
    </message>
    <message>
        <source>After %1 two accurate solutions no longer agree, so no error is measured. The problem magnifies the least difference, as chaos does.</source>
        <translation>После %1 два точных расчёта расходятся, поэтому погрешность не измеряется. Задача усиливает малейшее различие, как при хаосе.</translation>
    </message>
    <message>
        <source>Two accurate solutions disagree on whether the run ends at %1, so no error is measured after that.</source>
        <translation>Два точных расчёта расходятся в том, кончается ли решение в момент %1, поэтому дальше погрешность не измеряется.</translation>
    </message>
    <message>
        <source>The true solution does not meet the stop condition by the end time, so this stop comes from the scheme&apos;s error. Take shorter steps.</source>
        <translation>Истинное решение не достигает условия остановки до конечного времени, так что эта остановка вызвана погрешностью метода. Уменьшите шаг.</translation>
    </message>
    <message>
        <source>The true solution turns away from the stop condition here, and does not meet it until %1. Take shorter steps.</source>
        <translation>Истинное решение здесь уходит от условия остановки и достигает его только в момент %1. Уменьшите шаг.</translation>
    </message>
    <message>
        <source>The absolute tolerance, %1, is above the whole solution, which reaches only %2, so any step is accepted. Set absolute_tolerance to %3 or less.</source>
        <translation>Абсолютный допуск %1 больше всего решения, которое достигает лишь %2, поэтому принимается любой шаг. Задайте absolute_tolerance не больше %3.</translation>
    </message>
    <message>
        <source>The numerical reference is not much more accurate than this run, so only a bound on the error is known.</source>
        <translation>Численный эталон ненамного точнее этого расчёта, поэтому известна лишь верхняя оценка погрешности.</translation>
    </message>
    <message>
        <source>Shorter steps will not help.</source>
        <translation>Уменьшение шага не поможет.</translation>
    </message>
    <message>
        <source>The problem may be stiff: try radau5, a looser tolerance or an earlier end time.</source>
        <translation>Возможно, задача жёсткая: попробуйте radau5, больший допуск или меньшее конечное время.</translation>
    </message>
    <message>
        <source>The true solution ends at %1, so there is no error after that.</source>
        <translation>Истинное решение кончается в момент %1, поэтому дальше погрешность не определена.</translation>
    </message>
    <message>
        <source>The run or the true solution ends before the scheme completes a step, so there is no error.</source>
        <translation>Расчёт или истинное решение кончается раньше, чем метод завершит хотя бы один шаг, поэтому погрешность не определена.</translation>
    </message>
    <message>
        <source>The scheme&apos;s decimals meet its order conditions only to %1, and the errors are down at that. Write its coefficients as fractions.</source>
        <translation>Десятичные коэффициенты метода выполняют условия порядка лишь с точностью %1, и погрешности дошли до этого уровня. Запишите коэффициенты обыкновенными дробями.</translation>
    </message>
    <message>
        <source>The slope has a jump or a kink, the first at %1. A step across it loses order, whatever the scheme.</source>
        <translation>У наклона есть скачок или излом, первый — в момент %1. Шаг через него теряет порядок при любом методе.</translation>
    </message>
    <message>
        <source>The problem is stiff: even the shortest step is longer than its fastest time scale. A stable scheme may then show less than its order.</source>
        <translation>Задача жёсткая: даже самый короткий шаг длиннее её самого быстрого масштаба времени. Устойчивый метод тогда может показать порядок ниже своего.</translation>
    </message>
    <message>
        <source>t = %1   closing</source>
        <translation>t = %1   завершение</translation>
    </message>
    <message>
        <source>t = %1   step %2</source>
        <translation>t = %1   шаг %2</translation>
    </message>
    <message>
        <source>Take care</source>
        <translation>Внимание</translation>
    </message>
    <message>
        <source>The decimals meet the order conditions only to %1, which limits its accuracy. Fractions such as 1/3 are exact.</source>
        <translation>Десятичные дроби выполняют условия порядка лишь с точностью %1, что ограничивает точность метода. Обыкновенные дроби, например 1/3, точны.</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>шаг %1 из %2</translation>
    </message>
    <message>
        <source>Over the whole run that comes to about %1.</source>
        <translation>За весь расчёт это даёт примерно %1.</translation>
    </message>
    <message>
        <source>The run breaks down, and the eigenvalues do not show why.</source>
        <translation>Расчёт срывается, и собственные значения не объясняют почему.</translation>
    </message>
    <message>
        <source>at: the runs start at %1, and errors can only be measured on their way from there.</source>
        <translation>at: расчёты начинаются в момент %1, и погрешности можно измерять только по их ходу.</translation>
    </message>
    <message>
        <source>Ends just after %1</source>
        <translation>Кончается сразу после %1</translation>
    </message>
    <message>
        <source>At %1 of %2 points the error is too close to the numerical reference&apos;s own to be measured, so only a bound is known.</source>
        <translation>В %1 из %2 точек погрешность слишком близка к погрешности численного эталона, поэтому известна лишь её верхняя оценка.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number.</source>
        <translation>%1 равно «%2», а это не число.</translation>
    </message>
    <message>
        <source>this point has no date and time. A planned route has none: use a recorded track.</source>
        <translation>у этой точки нет даты и времени. У запланированного маршрута их не бывает: возьмите записанный трек.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>the GPX is cut short or damaged: %1</source>
        <translation>файл GPX обрезан или повреждён: %1</translation>
    </message>
    <message>
        <source>%1 has no recorded track. Waypoints and planned routes cannot be used.</source>
        <translation>В %1 нет записанного трека. Путевые точки и запланированные маршруты не подходят.</translation>
    </message>
    <message>
        <source>%1 has several tracks, and the first is taken.</source>
        <translation>В %1 несколько треков; взят первый.</translation>
    </message>
    <message>
        <source>a line may have at most %1 characters.</source>
        <translation>наибольшая длина строки в символах — %1.</translation>
    </message>
    <message>
        <source>%1 could be a decimal or a number of thousands. Save the file without thousands separators.</source>
        <translation>%1 может быть и дробью, и числом с разделителем тысяч. Сохраните файл без разделителей тысяч.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known unit for %2. Use s, ms, min or h for times, and m, mm, cm, km, in or ft for lengths.</source>
        <translation>«%1» — неизвестная единица для %2. Для времени используйте s, ms, min или h, для длины — m, mm, cm, km, in или ft.</translation>
    </message>
    <message>
        <source>this row of the table holds no numbers.</source>
        <translation>в этой строке таблицы нет чисел.</translation>
    </message>
    <message>
        <source>there are %1 values for %2 columns. With decimal commas, separate the columns by semicolons.</source>
        <translation>значений — %1, а столбцов — %2. Если дроби записаны с запятой, разделяйте столбцы точкой с запятой.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>нет значения %1.</translation>
    </message>
    <message>
        <source>two columns are named %3: %1 and %2.</source>
        <translation>имя %3 носят два столбца: %1 и %2.</translation>
    </message>
    <message>
        <source>no column is named %1.</source>
        <translation>нет столбца с именем %1.</translation>
    </message>
    <message>
        <source>the table runs across the page. Give %1 a column each.</source>
        <translation>таблица записана по строкам. Отведите каждой из величин %1 свой столбец.</translation>
    </message>
    <message>
        <source>there are %1 columns. The table needs %2; name them in a header row if there are others.</source>
        <translation>столбцов — %1. Таблице нужны %2; если есть и другие, назовите их в строке заголовка.</translation>
    </message>
    <message>
        <source>%1 has no rows of numbers for %2.</source>
        <translation>В %1 нет строк с числами для %2.</translation>
    </message>
    <message>
        <source>the heading &quot;%1&quot; is not understood.</source>
        <translation>заголовок «%1» не распознан.</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, so it was read in the encoding Windows-1252. If it is in another, such as Windows-1251, save it as UTF-8.</source>
        <translation>%1 записан не в UTF-8, поэтому прочитан в кодировке Windows-1252. Если кодировка другая, например Windows-1251, сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>%1 has several bodies. The first is taken, whose %2 is %3.</source>
        <translation>В %1 несколько тел. Взято первое, у которого %2 равно %3.</translation>
    </message>
    <message>
        <source>%1 from column %2, &quot;%3&quot;</source>
        <translation>%1 из столбца %2, «%3»</translation>
    </message>
    <message>
        <source>The header of %1 leaves a doubt, so the track takes %2. To settle it, choose the columns, with track_columns.</source>
        <translation>Заголовок %1 неоднозначен, поэтому трек берёт %2. Чтобы уточнить, выберите столбцы параметром track_columns.</translation>
    </message>
    <message>
        <source>This copy of %1 came inside a figure or a report, and stops at t = %2 s. To go further, choose the original file.</source>
        <translation>Эта копия %1 была вложена в рисунок или отчёт и кончается при t = %2 с. Чтобы идти дальше, выберите исходный файл.</translation>
    </message>
    <message>
        <source>longitude</source>
        <translation>долгота</translation>
    </message>
    <message>
        <source>latitude</source>
        <translation>широта</translation>
    </message>
    <message>
        <source>choose 3 or 4 columns: those of the time, x, y and perhaps z.</source>
        <translation>выберите 3 или 4 столбца: время, x, y и, возможно, z.</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;.</source>
        <translation>нет столбца «%1».</translation>
    </message>
    <message>
        <source>The columns are numbered 1 to %1.</source>
        <translation>Столбцы нумеруются от 1 до %1.</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is chosen twice.</source>
        <translation>столбец «%1» выбран дважды.</translation>
    </message>
    <message>
        <source>x and y must both be lengths, or else the longitude and the latitude.</source>
        <translation>x и y должны быть либо длинами, либо долготой и широтой.</translation>
    </message>
    <message>
        <source>the time %1 does not come after the row before, at %2. Times must increase.</source>
        <translation>время %1 не больше, чем в предыдущей строке (%2). Время должно возрастать.</translation>
    </message>
    <message>
        <source>a track may have at most %1 rows.</source>
        <translation>число строк трека не может превышать %1.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number within ±1e12.</source>
        <translation>%1 равно «%2», а это не число в пределах ±1e12.</translation>
    </message>
    <message>
        <source>latitude %1 and longitude %2 are not a place in decimal degrees.</source>
        <translation>широта %1 и долгота %2 не задают точку в десятичных градусах.</translation>
    </message>
    <message>
        <source>The track goes straight across the rows of %1 that lack a position or a time of their own: %2 of %3.</source>
        <translation>Трек идёт напрямую через строки %1, в которых нет положения или собственного времени: %2 из %3.</translation>
    </message>
    <message>
        <source>The times of %1 have no unit, and are so large that they are taken as a date in %2.</source>
        <translation>У времени в %1 нет единицы, а значения так велики, что считаются датой в %2.</translation>
    </message>
    <message>
        <source>Time is counted from the first position in %1, where the file has t = %2 s.</source>
        <translation>Время отсчитывается от первого положения в %1, где в файле t = %2 с.</translation>
    </message>
    <message>
        <source>Add a scene</source>
        <translation>добавление сцены</translation>
    </message>
    <message>
        <source>%1 could mean the product %2 %3, or a variable named %4. For the product, write the space. For the variable, give its initial value in the line, as in %4(0) = 1.</source>
        <translation>%1 может означать произведение %2 %3 или переменную с именем %4. Для произведения поставьте пробел. Для переменной задайте в строке её начальное значение: %4(0) = 1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no derivative, since ^ makes a power. Write the fourth derivative as y&apos;&apos;&apos;&apos;.</source>
        <translation>в «%1» нет производной: знак ^ означает степень. Четвёртая производная пишется как y&apos;&apos;&apos;&apos;.</translation>
    </message>
    <message>
        <source>a power on a function&apos;s name is ambiguous. Write a%1(t) for the inverse of %1, and 1/%1(t) for its reciprocal.</source>
        <translation>степень у имени функции неоднозначна. Пишите a%1(t) для функции, обратной к %1, и 1/%1(t) для обратной величины.</translation>
    </message>
    <message>
        <source>An impulse is an event that changes the state: give it under events.</source>
        <translation>Импульс — это событие, меняющее состояние: задайте его в events.</translation>
    </message>
    <message>
        <source>The student&apos;s copy of the lab&apos;s track or map differs from yours.</source>
        <translation>Трек или карта этой работы у студента отличается от вашей копии.</translation>
    </message>
    <message>
        <source>At t = %1 the solution sticks at a jump in its equations, as under dry friction, and no adaptive step can follow it. Smooth the jump, as with tanh(1000 v) for sign(v).</source>
        <translation>При t = %1 решение застревает на скачке в уравнениях, как при сухом трении, и адаптивный шаг не может следовать за ним. Сгладьте скачок, например замените sign(v) на tanh(1000 v).</translation>
    </message>
    <message>
        <source>A step went where the equations have no value, as below zero under a square root. A stop formula can end the run before that.</source>
        <translation>Шаг попал туда, где уравнения не определены, например под корнем оказалось отрицательное число. Формула остановки может закончить расчёт раньше.</translation>
    </message>
    <message>
        <source>That is too little to explain the run&apos;s error, which reaches %1.</source>
        <translation>Этого мало, чтобы объяснить погрешность расчёта, которая достигает %1.</translation>
    </message>
    <message>
        <source>Final %1</source>
        <translation>Конечное %1</translation>
    </message>
    <message>
        <source>the time &quot;%1&quot; is in a form that is unknown, or can be read in two ways. Write it as 10:02:03 or 2025-03-01 10:02:03.</source>
        <translation>время «%1» записано в неизвестной или неоднозначной форме. Пишите его как 10:02:03 или 2025-03-01 10:02:03.</translation>
    </message>
    <message>
        <source>the date changes to &quot;%1&quot;, which can be read in two ways. Write dates as 2025-03-01.</source>
        <translation>дата меняется на «%1», а её можно прочесть двояко. Пишите даты как 2025-03-01.</translation>
    </message>
    <message>
        <source>You can choose the columns yourself, with track_columns.</source>
        <translation>Столбцы можно выбрать самостоятельно, параметром track_columns.</translation>
    </message>
    <message>
        <source>The times of %1 have no unit, and are taken as seconds, so its first rows are %2 s apart. If that is wrong, put the unit in the heading, as in t (us).</source>
        <translation>У времени в %1 нет единицы, и оно считается в секундах, так что между первыми строками проходит %2 с. Если это не так, укажите единицу в заголовке: t (us).</translation>
    </message>
    <message>
        <source>%1 speaks of units above its header. They are not read, so its numbers are taken as seconds and metres. Put any other unit in its heading, as in x (cm).</source>
        <translation>В %1 над заголовком упомянуты единицы. Они не читаются, поэтому числа считаются секундами и метрами. Другую единицу укажите в заголовке столбца: x (cm).</translation>
    </message>
    <message>
        <source>%1 could not be fetched from this site. The link may be wrong, the file may have been taken down, or you may be offline.</source>
        <translation>Не удалось получить %1 с этого сайта. Возможно, ссылка неверна, файл убран или нет сети.</translation>
    </message>
    <message>
        <source>?open takes a file that lies beside this page or in a folder below it, and &quot;%1&quot; is not one.</source>
        <translation>?open принимает файл, который лежит рядом с этой страницей или во вложенной папке, а «%1» — не такой файл.</translation>
    </message>
    <message>
        <source>%1 has no scene %2.</source>
        <translation>В %1 нет сцены %2.</translation>
    </message>
    <message>
        <source>There is unsaved work from an earlier visit. The File menu can recover it.</source>
        <translation>С прошлого раза осталась несохранённая работа. Её можно восстановить в меню «Файл».</translation>
    </message>
    <message>
        <source>This browser will not keep your work: its storage is full or turned off. Before you close or reload the page, choose File, then Save.</source>
        <translation>Этот браузер не сохранит вашу работу: его хранилище заполнено или отключено. Прежде чем закрыть или обновить страницу, выберите «Файл», затем «Сохранить».</translation>
    </message>
    <message>
        <source>The title of the report or the site.</source>
        <translation>Заголовок отчёта или сайта.</translation>
    </message>
    <message>
        <source>Publish the speaker&apos;s notes too, for anyone to read.</source>
        <translation>Опубликовать и заметки докладчика; их сможет прочесть любой.</translation>
    </message>
    <message>
        <source>Make a course&apos;s folder for any web host: the program, an index, the lectures, and the students&apos; copies of the labs.</source>
        <translation>Собрать папку курса для любого хостинга: программу, оглавление, лекции и студенческие экземпляры работ.</translation>
    </message>
    <message>
        <source>Wrote the program to %1, with %2</source>
        <translation>Программа записана в %1, а с ней %2</translation>
    </message>
    <message>
        <source>This link is damaged. Part of it may have been cut off when it was copied or sent. Copy all of it again, or ask for it as a file.</source>
        <translation>Ссылка повреждена. Возможно, часть её потерялась при копировании или пересылке. Скопируйте её целиком ещё раз или попросите прислать файл.</translation>
    </message>
    <message>
        <source>This link holds more than the limit of %1 MB.</source>
        <translation>В этой ссылке больше данных, чем допустимые %1 МБ.</translation>
    </message>
    <message>
        <source>The link would have %1 characters, and the limit is %2. Send the file, or put it on a course&apos;s site with &quot;pursuitlab site&quot;.</source>
        <translation>Длина ссылки в знаках была бы %1, а предел — %2. Отправьте файл или поместите его на сайт курса командой «pursuitlab site».</translation>
    </message>
    <message>
        <source>This link has %1 characters, and the limit is %2. Ask for it as a file.</source>
        <translation>Длина этой ссылки в знаках — %1, а предел — %2. Попросите прислать файл.</translation>
    </message>
    <message>
        <source>A browser cannot make an MP4. Export a GIF, or save the experiment and open it on a desktop.</source>
        <translation>Браузер не может создать MP4. Экспортируйте GIF или сохраните эксперимент и откройте его в настольной программе.</translation>
    </message>
    <message>
        <source>it is part of a file&apos;s name, so it must be a list or a range, of at most %1 values.</source>
        <translation>он входит в имя файла, поэтому должен быть списком или диапазоном не более чем из %1 значений.</translation>
    </message>
    <message>
        <source>A browser cannot read %1. Make a plain map of it with &quot;pursuitlab convert&quot;, and use that in its place.</source>
        <translation>Браузер не может прочитать %1. Сделайте из него простую карту командой «pursuitlab convert» и используйте её.</translation>
    </message>
    <message>
        <source>%1 names the file %2. To share the lab, put that beside it or in a folder below it.</source>
        <translation>В %1 указан файл %2. Чтобы поделиться работой, положите его рядом с ней или во вложенную папку.</translation>
    </message>
    <message>
        <source>Two different files would both be %1 on the site. Rename one.</source>
        <translation>Два разных файла получили бы на сайте одно имя, %1. Переименуйте один из них.</translation>
    </message>
    <message>
        <source>About %1 minutes.</source>
        <translation>Около %1 мин.</translation>
    </message>
    <message>
        <source>Scenes: %1</source>
        <translation>Сцен: %1</translation>
    </message>
    <message>
        <source>The program for the browser is not in %1. Build it with ./run --web in Pursuit Lab&apos;s source folder.</source>
        <translation>В %1 нет программы для браузера. Соберите её командой ./run --web в папке с исходным кодом Pursuit Lab.</translation>
    </message>
    <message>
        <source>%1 lies in the site&apos;s folder, so its solutions and notes would be published. Choose another folder.</source>
        <translation>%1 лежит в папке сайта, поэтому решения и заметки из него были бы опубликованы. Выберите другую папку.</translation>
    </message>
    <message>
        <source>%1 was not written by this command, or has been changed since. Move it away, or choose another folder.</source>
        <translation>%1 записан не этой командой или с тех пор изменён. Уберите его или выберите другую папку.</translation>
    </message>
    <message>
        <source>Lectures</source>
        <translation>Лекции</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Эксперименты</translation>
    </message>
    <message>
        <source>en</source>
        <comment>The code of this translation&apos;s language</comment>
        <translation>ru</translation>
    </message>
    <message>
        <source>Open the workbench</source>
        <translation>Открыть программу</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
    <message>
        <source>Everything runs in your browser, and your work stays there. After this visit it works offline too.</source>
        <translation>Всё выполняется в вашем браузере, и ваша работа остаётся в нём. После этого посещения сайт работает и без сети.</translation>
    </message>
    <message>
        <source>%1 cannot be read here. A browser takes files, not folders, of up to %2 MB in all.</source>
        <translation>Здесь нельзя прочитать %1. Браузер принимает файлы, а не папки, общим объёмом до %2 МБ.</translation>
    </message>
    <message>
        <source>This is taking long, and this browser can do nothing else meanwhile. Go on?</source>
        <translation>Это занимает много времени, а этот браузер пока не может делать ничего другого. Продолжить?</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Открыть</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Да</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Charts, by touch</source>
        <translation>Графики, пальцами</translation>
    </message>
    <message>
        <source>Two fingers zoom, one pans or turns, and a double tap resets.</source>
        <translation>Два пальца меняют масштаб, один сдвигает или поворачивает вид, двойное касание сбрасывает его.</translation>
    </message>
    <message>
        <source>The browser did not allow the paste. Press Ctrl+V.</source>
        <translation>Браузер не разрешил вставку. Нажмите Ctrl+V.</translation>
    </message>
    <message>
        <source>Close the dialog first, and then drop the file again.</source>
        <translation>Сначала закройте диалог, затем перетащите файл ещё раз.</translation>
    </message>
    <message>
        <source>Recover the changes to the scene</source>
        <translation>Восстановить изменения сцены</translation>
    </message>
    <message>
        <source>%1 is a zip archive. Unpack it, and open a file from inside it.</source>
        <translation>%1 — это zip-архив. Распакуйте его и откройте файл из него.</translation>
    </message>
    <message>
        <source>With %1 bits no step can meet that tolerance, so it is raised to %2.</source>
        <translation>При числе битов %1 ни один шаг не достигнет такого допуска, поэтому он увеличен до %2.</translation>
    </message>
    <message>
        <source>%1 to %2, chosen as it goes; %3 with equal steps</source>
        <translation>от %1 до %2, выбирается по ходу; %3 при равных шагах</translation>
    </message>
    <message>
        <source>%1 times as long at order %2</source>
        <translation>× %1 при порядке %2</translation>
    </message>
    <message>
        <source>With no past points it starts at its lowest order, and with a short step.</source>
        <translation>Прошлых точек нет, поэтому метод начинает с низшего порядка и с короткого шага.</translation>
    </message>
    <message>
        <source>The last step&apos;s estimates allowed a step %1. So this one has order %2.</source>
        <translation>Оценки прошлого шага допускали шаг %1. Поэтому у этого шага порядок %2.</translation>
    </message>
    <message>
        <source>It stays at order %1: after a change it waits some steps before the next, to remain stable.</source>
        <translation>Порядок остаётся %1: после каждой перемены метод ради устойчивости выжидает несколько шагов.</translation>
    </message>
    <message>
        <source>After a rejection it goes on at order %1.</source>
        <translation>После отклонённой попытки метод продолжает с порядком %1.</translation>
    </message>
    <message>
        <source>it moves positions and velocities in turn, so it needs equations of second order, typed as x&apos;&apos; = … or as x&apos; = v and v&apos; = ….</source>
        <translation>метод по очереди меняет положения и скорости, поэтому ему нужны уравнения второго порядка: x&apos;&apos; = … или x&apos; = v и v&apos; = ….</translation>
    </message>
    <message>
        <source>it needs forces that do not depend on the velocities, and would have only order 1 here. Use symplectic-euler or rk4.</source>
        <translation>методу нужны силы, не зависящие от скоростей; здесь его порядок был бы лишь 1. Возьмите symplectic-euler или rk4.</translation>
    </message>
    <message>
        <source>it needs one before each drift, and may have one more at the end.</source>
        <translation>нужен один перед каждым переносом, и ещё один может быть в конце.</translation>
    </message>
    <message>
        <source>symplectic splitting</source>
        <translation>симплектическое расщепление</translation>
    </message>
    <message>
        <source>Taylor&apos;s method differentiates the equations, so they must be typed. Choose the scenario for your own equations, or another scheme.</source>
        <translation>Метод Тейлора дифференцирует уравнения, поэтому их нужно ввести. Выберите сценарий со своими уравнениями или другой метод.</translation>
    </message>
    <message>
        <source>The equations have no derivative here, as a square root has none at zero, so there is no Taylor series. Start a little away from this point, or use another scheme.</source>
        <translation>Здесь у уравнений нет производной, как у квадратного корня в нуле, поэтому нет и ряда Тейлора. Начните чуть в стороне от этой точки или возьмите другой метод.</translation>
    </message>
    <message>
        <source>The first term, %1, follows the tangent, as Euler&apos;s step does.</source>
        <translation>Первый член, %1, идёт по касательной, как шаг Эйлера.</translation>
    </message>
    <message>
        <source>The term %1 bends the polynomial, and moves its end by %2.</source>
        <translation>Член %1 изгибает многочлен и сдвигает его конец на %2.</translation>
    </message>
    <message>
        <source>Taylor series</source>
        <translation>ряд Тейлора</translation>
    </message>
    <message>
        <source>one derivative a step for each order</source>
        <translation>за шаг по одной производной на каждый порядок</translation>
    </message>
    <message>
        <source>%1 derivatives a step</source>
        <translation>производных за шаг: %1</translation>
    </message>
    <message>
        <source>%1 to %2, to suit the tolerance; %1 with equal steps</source>
        <translation>от %1 до %2, смотря по допуску; %1 при равных шагах</translation>
    </message>
    <message>
        <source>the weight of the next derivative</source>
        <translation>вес следующей производной</translation>
    </message>
    <message>
        <source>The trapezoid rule goes part of the way.</source>
        <translation>Правило трапеций проходит часть пути.</translation>
    </message>
    <message>
        <source>BDF2 goes the rest of the way.</source>
        <translation>ФДН2 проходит остаток пути.</translation>
    </message>
    <message>
        <source>Table to show</source>
        <translation>Какую таблицу показать</translation>
    </message>
    <message>
        <source>Convergence: the table to show, orders or richardson.</source>
        <translation>Сходимость: какую таблицу показать, orders или richardson.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Порядки</translation>
    </message>
    <message>
        <source>Richardson</source>
        <translation>Ричардсон</translation>
    </message>
    <message>
        <source>Drift of %1</source>
        <translation>Дрейф %1</translation>
    </message>
    <message>
        <source>Change in %1</source>
        <translation>Изменение %1</translation>
    </message>
    <message>
        <source>No run changes it at all.</source>
        <translation>Ни один расчёт его не меняет.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Дрейф</translation>
    </message>
    <message>
        <source>Estimated error</source>
        <translation>Оценка погрешности</translation>
    </message>
    <message>
        <source>True error</source>
        <translation>Истинная погрешность</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>Экстраполяция</translation>
    </message>
    <message>
        <source>Its error</source>
        <translation>Её погрешность</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Дважды</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Фазовый портрет</translation>
    </message>
    <message>
        <source>Direction field</source>
        <translation>Поле направлений</translation>
    </message>
    <message>
        <source>Equilibrium</source>
        <translation>Равновесие</translation>
    </message>
    <message>
        <source>Eigenvalues</source>
        <translation>Собственные значения</translation>
    </message>
    <message>
        <source>The equations depend on t, so the arrows hold only at the start.</source>
        <translation>Уравнения зависят от t, поэтому стрелки верны только в начальный момент.</translation>
    </message>
    <message>
        <source>The equation depends on t, so no equilibria are sought.</source>
        <translation>Уравнение зависит от t, поэтому равновесия не ищутся.</translation>
    </message>
    <message>
        <source>No equilibrium that stands alone was found in this window.</source>
        <translation>В этом окне не найдено изолированных равновесий.</translation>
    </message>
    <message>
        <source>window: give its left, right, bottom and top, as in -4, 4, -3, 3.</source>
        <translation>window: задайте левую, правую, нижнюю и верхнюю границы, например -4, 4, -3, 3.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>Field: the part to show; by default that around the solutions.</source>
        <translation>Поле: какую часть показать; по умолчанию — вокруг решений.</translation>
    </message>
    <message>
        <source>Left, right, bottom, top</source>
        <translation>Слева, справа, снизу, сверху</translation>
    </message>
    <message>
        <source>Click to start a solution here</source>
        <translation>Щёлкните, чтобы начать решение здесь</translation>
    </message>
    <message>
        <source>Start another solution</source>
        <translation>Начать ещё одно решение</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>The field of slopes</source>
        <translation>Поле наклонов</translation>
    </message>
    <message>
        <source>Click anywhere to start another solution there. A filled dot attracts, and a hollow one does not.</source>
        <translation>Щёлкните в любом месте, чтобы начать там ещё одно решение. Закрашенная точка притягивает, пустая — нет.</translation>
    </message>
    <message>
        <source>Trial paths of %1</source>
        <translation>Пробные траектории: %1</translation>
    </message>
    <message>
        <source>Trial paths</source>
        <translation>Пробные траектории</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Пробы</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Попадания</translation>
    </message>
    <message>
        <source>Miss of %1</source>
        <translation>Промах по %1</translation>
    </message>
    <message>
        <source>Miss against guess</source>
        <translation>Промах в зависимости от пробы</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Промах</translation>
    </message>
    <message>
        <source>Tries after the scan</source>
        <translation>Проб после перебора</translation>
    </message>
    <message>
        <source>Shoot: the value that a metric is to have. Twice with two --vary.</source>
        <translation>Стрельба: значение, которое должен принять показатель. Дважды при двух --vary.</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>цель</translation>
    </message>
    <message>
        <source>Click to open the nearest hit</source>
        <translation>Щёлкните, чтобы открыть ближайшее попадание</translation>
    </message>
    <message>
        <source>Open a hit</source>
        <translation>Открыть попадание</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Стрельба</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Метод стрельбы</translation>
    </message>
    <message>
        <source>Type a target, such as final.y = 0 or t = 1.4. Each diamond is a guess that hits it.</source>
        <translation>Введите цель, например final.y = 0 или t = 1.4. Каждый ромб — значение, которое в неё попадает.</translation>
    </message>
    <message>
        <source>Sweep, optimize and shoot: what to vary. Twice for a map; add :log for even ratios.</source>
        <translation>Перебор, оптимум и стрельба: что менять. Дважды для карты; добавьте :log для равных отношений.</translation>
    </message>
    <message>
        <source>it must be a whole number from %1 to %2.</source>
        <translation>нужно целое число от %1 до %2.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Адаптивно</translation>
    </message>
    <message>
        <source>Whether a scheme that can choose its own steps does so. If not, it takes equal ones.</source>
        <translation>Выбирает ли шаги сам метод, который это умеет. Если нет, шаги равные.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Разрядность</translation>
    </message>
    <message>
        <source>The bits to which each state, stage and slope is rounded. Single precision has 24.</source>
        <translation>До скольких битов округляются каждое состояние, стадия и наклон. В одинарной точности их 24.</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>бит</translation>
    </message>
    <message>
        <source>stable for hω &lt; %1 on x″ = −ω²x</source>
        <translation>устойчив при hω &lt; %1 для x″ = −ω²x</translation>
    </message>
    <message>
        <source>The errors are down at the rounding of %1 bits, where more steps only add more of it.</source>
        <translation>Погрешности опустились до уровня округления (битов: %1), и новые шаги лишь добавляют его.</translation>
    </message>
    <message>
        <source>At %1 = %2 the miss changes sign by a jump, so there is no hit there.</source>
        <translation>При %1 = %2 промах меняет знак скачком, поэтому попадания там нет.</translation>
    </message>
    <message>
        <source>The target is hit over a whole stretch, of which only the start is listed.</source>
        <translation>Цель достигается на целом участке; указано только его начало.</translation>
    </message>
    <message>
        <source>Nothing in this range hits the target.</source>
        <translation>В этом диапазоне попаданий в цель нет.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3.</source>
        <translation>%1 меняется от %2 до %3.</translation>
    </message>
    <message>
        <source>hit: give METRIC=VALUE, as in final.y=0, or two of them.</source>
        <translation>hit: задайте METRIC=VALUE, например final.y=0, или два таких условия.</translation>
    </message>
    <message>
        <source>hit: give two different metrics.</source>
        <translation>hit: задайте два разных показателя.</translation>
    </message>
    <message>
        <source>hit: shooting needs as many targets as settings to vary, which is one or two.</source>
        <translation>hit: для стрельбы нужно столько же целей, сколько изменяемых параметров: одна или две.</translation>
    </message>
    <message>
        <source>vary: shooting needs a range of a setting that is not a whole number.</source>
        <translation>vary: для стрельбы нужен диапазон параметра, который не обязан быть целым.</translation>
    </message>
    <message>
        <source>Degenerate: the eigenvalues do not decide</source>
        <translation>Вырожденное: собственные значения не дают ответа</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Устойчивое</translation>
    </message>
    <message>
        <source>Unstable</source>
        <translation>Неустойчивое</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>Stable spiral</source>
        <translation>Устойчивый фокус</translation>
    </message>
    <message>
        <source>Unstable spiral</source>
        <translation>Неустойчивый фокус</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>Седло</translation>
    </message>
    <message>
        <source>Stable node</source>
        <translation>Устойчивый узел</translation>
    </message>
    <message>
        <source>Unstable node</source>
        <translation>Неустойчивый узел</translation>
    </message>
    <message>
        <source>A field can be drawn for one or two variables, and these equations have %1.</source>
        <translation>Поле можно нарисовать для одной или двух переменных, а в этих уравнениях их %1.</translation>
    </message>
    <message>
        <source>This run chooses its order. The region and the growth are those of order %1, so they do not judge it.</source>
        <translation>Этот расчёт сам выбирает порядок. Область и рост показаны для порядка %1, поэтому судить по ним о нём нельзя.</translation>
    </message>
    <message>
        <source>The tolerance calls for order %1: about two terms for each digit.</source>
        <translation>Допуск требует порядка %1: примерно по два члена на каждую цифру.</translation>
    </message>
    <message>
        <source>Identify: what a program printed, with the time and the variables.</source>
        <translation>Identify: вывод программы со временем и переменными.</translation>
    </message>
    <message>
        <source>Name the scheme and the mistake of a program, from the table that it printed.</source>
        <translation>Назвать метод и ошибку программы по напечатанной ею таблице.</translation>
    </message>
    <message>
        <source>This scenario is a search. Choose the problem that your program solves first.</source>
        <translation>Этот сценарий — поиск. Сначала выберите задачу, которую решает ваша программа.</translation>
    </message>
    <message>
        <source>Take a program&apos;s table</source>
        <translation>Принять таблицу программы</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Вставленный текст</translation>
    </message>
    <message>
        <source>a first stage that is explicit is the slope at the start, so its time must be 0.</source>
        <translation>явная первая стадия — это наклон в начале шага, поэтому её время должно быть 0.</translation>
    </message>
    <message>
        <source>Stage %1 forgets to advance the time: its point lies %2 h ahead, but it takes the slope at t + %3 h.</source>
        <translation>Стадия %1 забывает сдвинуть время: её точка лежит на %2 h впереди, а наклон берётся в t + %3 h.</translation>
    </message>
    <message>
        <source>The time of stage %1 does not match its point: that lies %2 h ahead, but it takes the slope at t + %3 h.</source>
        <translation>Время стадии %1 не отвечает её точке: та лежит на %2 h впереди, а наклон берётся в t + %3 h.</translation>
    </message>
    <message>
        <source>f takes a time and a point, as in f(t, y).</source>
        <translation>f принимает время и точку, например f(t, y).</translation>
    </message>
    <message>
        <source>It works out %1, where %2 has %3.</source>
        <translation>Она вычисляет %1, тогда как в методе %2 стоит %3.</translation>
    </message>
    <message>
        <source>Each variable is stepped alone, with the others held still. Every stage must move all of them.</source>
        <translation>Каждая переменная делает шаг отдельно, а остальные стоят на месте. Каждая стадия должна сдвигать их все.</translation>
    </message>
    <message>
        <source>Each stage starts from the point of the stage before. All of them must start from y.</source>
        <translation>Каждая стадия начинается из точки предыдущей. Все они должны начинаться из y.</translation>
    </message>
    <message>
        <source>The time is advanced before the step, so every slope is taken one step late. Add h to t afterwards.</source>
        <translation>Время сдвигается до шага, поэтому каждый наклон берётся на шаг позже. Прибавляйте h к t после шага.</translation>
    </message>
    <message>
        <source>A stage is taken at the wrong place.</source>
        <translation>Одна из стадий берётся не в той точке.</translation>
    </message>
    <message>
        <source>%1 is overwritten before the slope of %2 is taken, so that slope sees the new value. Work out all the slopes first, and only then update the variables.</source>
        <translation>%1 перезаписывается до вычисления наклона %2, поэтому этот наклон видит новое значение. Сначала вычислите все наклоны и только потом обновляйте переменные.</translation>
    </message>
    <message>
        <source>The time that goes into f never moves on from the start.</source>
        <translation>Время, которое передаётся в f, так и остаётся начальным.</translation>
    </message>
    <message>
        <source>A stage forgets to advance the time, and takes its slope at t.</source>
        <translation>Одна из стадий забывает сдвинуть время и берёт наклон в момент t.</translation>
    </message>
    <message>
        <source>The new point is added up with the wrong weights.</source>
        <translation>Новая точка складывается с неверными весами.</translation>
    </message>
    <message>
        <source>Each state is printed against the time before it. Advance t before you print, or print before you step.</source>
        <translation>Каждое состояние напечатано рядом с предыдущим временем. Сдвигайте t до печати или печатайте до шага.</translation>
    </message>
    <message>
        <source>Each state is printed against the time after it. Print t before you advance it.</source>
        <translation>Каждое состояние напечатано рядом со следующим временем. Печатайте t до того, как сдвинете его.</translation>
    </message>
    <message>
        <source>The table does not start from the problem&apos;s initial values.</source>
        <translation>Таблица начинается не с начальных значений задачи.</translation>
    </message>
    <message>
        <source>The first row does not follow from the problem&apos;s initial values.</source>
        <translation>Первая строка не следует из начальных значений задачи.</translation>
    </message>
    <message>
        <source>steps of several lengths</source>
        <translation>шагами разной длины</translation>
    </message>
    <message>
        <source>%1, printed once in %2 steps</source>
        <translation>%1 и печатью раз в %2 шагов</translation>
    </message>
    <message>
        <source>No known scheme gives this table, even with one of the usual slips. Check that the program has the same equations and constants as the experiment.</source>
        <translation>Ни один известный метод не даёт эту таблицу, даже с одной из обычных описок. Проверьте, что уравнения и константы в программе те же, что в эксперименте.</translation>
    </message>
    <message>
        <source>The table is very nearly that of %1 with %2, but not to the last digit. A rounded constant or an iteration that stops early would do that, and so might a slip.</source>
        <translation>Таблица почти совпадает с методом «%1» с %2, но не до последней цифры. Так бывает из-за округлённой константы или рано остановленных итераций, а может быть, и из-за описки.</translation>
    </message>
    <message>
        <source>The program seems meant to run %1 with %2.</source>
        <translation>Похоже, в программе задуман метод «%1» с %2.</translation>
    </message>
    <message>
        <source>The table agrees with %1 with %2, as far as its digits go.</source>
        <translation>Таблица согласуется с методом «%1» с %2, насколько хватает её цифр.</translation>
    </message>
    <message>
        <source>The program runs %1 with %2. Its steps agree to the last printed digit.</source>
        <translation>В программе работает метод «%1» с %2. Её шаги совпадают до последней напечатанной цифры.</translation>
    </message>
    <message>
        <source>The first row that goes wrong is row %1, at %2. It has %3 = %4,</source>
        <translation>Первая неверная строка — %1, при %2. В ней %3 = %4,</translation>
    </message>
    <message>
        <source>where the problem starts from %1.</source>
        <translation>а задача начинается с %1.</translation>
    </message>
    <message>
        <source>where %1 from the row before gives %2.</source>
        <translation>а %1 из предыдущей строки даёт %2.</translation>
    </message>
    <message>
        <source>where %1 from the start gives %2.</source>
        <translation>а %1 от начала даёт %2.</translation>
    </message>
    <message>
        <source>%1 with another slip</source>
        <translation>%1 с другой опиской</translation>
    </message>
    <message>
        <source>Print at least %1 significant digits, at every step.</source>
        <translation>Печатайте не менее %1 значащих цифр на каждом шаге.</translation>
    </message>
    <message>
        <source>These digits cannot tell it from %1.</source>
        <translation>По этим цифрам его не отличить от таких методов: %1.</translation>
    </message>
    <message>
        <source>A small slip could hide below these digits.</source>
        <translation>За этими цифрами могла бы скрыться небольшая описка.</translation>
    </message>
    <message>
        <source>These digits cannot tell it from a slip very like it.</source>
        <translation>По этим цифрам её не отличить от очень похожей описки.</translation>
    </message>
    <message>
        <source>More digits cannot tell it from %1. Take longer steps, or equations that are not linear and have t in them.</source>
        <translation>Лишние цифры не отличат его от таких методов: %1. Возьмите шаги длиннее или нелинейные уравнения, в которые входит t.</translation>
    </message>
    <message>
        <source>Its first steps are those of %1, which is too rough a start: the run loses order.</source>
        <translation>Первые шаги сделаны методом %1. Это слишком грубый старт: расчёт теряет порядок.</translation>
    </message>
    <message>
        <source>Its first steps are those of %1.</source>
        <translation>Первые шаги сделаны методом %1.</translation>
    </message>
    <message>
        <source>Euler&apos;s scheme gives the same if the velocities are overwritten before the positions move.</source>
        <translation>Метод Эйлера даёт то же самое, если скорости перезаписываются до сдвига положений.</translation>
    </message>
    <message>
        <source>These equations have no t in them, so a stage with the wrong time would not show.</source>
        <translation>В этих уравнениях нет t, поэтому стадия с неверным временем была бы незаметна.</translation>
    </message>
    <message>
        <source>Its numbers have single precision, which is about seven digits.</source>
        <translation>Её числа имеют одинарную точность, то есть около семи цифр.</translation>
    </message>
    <message>
        <source>The table has no column for %1, so it was followed from the start, and not row by row.</source>
        <translation>В таблице нет столбца для %1, поэтому она проверена от начала, а не строка за строкой.</translation>
    </message>
    <message>
        <source>Its largest error is %1.</source>
        <translation>Её наибольшая погрешность — %1.</translation>
    </message>
    <message>
        <source>No column of the table can be the time, which starts at %1 and moves on in every row. Print it with enough digits to show that.</source>
        <translation>Ни один столбец таблицы не может быть временем, которое начинается с %1 и растёт в каждой строке. Печатайте его с достаточным числом цифр.</translation>
    </message>
    <message>
        <source>The rows after the event at %1 are left out.</source>
        <translation>Строки после события при %1 не учтены.</translation>
    </message>
    <message>
        <source>The table needs at least two rows before the event at %1.</source>
        <translation>В таблице нужны хотя бы две строки до события при %1.</translation>
    </message>
    <message>
        <source>The table has a time, but no column with a program&apos;s values.</source>
        <translation>В таблице есть время, но нет столбца со значениями программы.</translation>
    </message>
    <message>
        <source>A program can be identified for at most %1 variables, from at most %2 columns.</source>
        <translation>Программу можно распознать не более чем для %1 переменных и не более чем по %2 столбцам.</translation>
    </message>
    <message>
        <source>The time stops or goes back after row %1, so the later rows are left out.</source>
        <translation>После строки %1 время стоит или идёт назад, поэтому дальнейшие строки не учтены.</translation>
    </message>
    <message>
        <source>Ralston&apos;s scheme of order 2</source>
        <translation>метод Ралстона порядка 2</translation>
    </message>
    <message>
        <source>Kutta&apos;s scheme of order 3</source>
        <translation>метод Кутты порядка 3</translation>
    </message>
    <message>
        <source>Heun&apos;s scheme of order 3</source>
        <translation>метод Хойна порядка 3</translation>
    </message>
    <message>
        <source>Nyström&apos;s scheme of order 3</source>
        <translation>метод Нюстрёма порядка 3</translation>
    </message>
    <message>
        <source>Shu and Osher&apos;s scheme of order 3</source>
        <translation>метод Шу — Ошера порядка 3</translation>
    </message>
    <message>
        <source>Kutta&apos;s 3/8 rule</source>
        <translation>правило 3/8 Кутты</translation>
    </message>
    <message>
        <source>the implicit midpoint rule</source>
        <translation>неявный метод средней точки</translation>
    </message>
    <message>
        <source>an Adams pair of order 2</source>
        <translation>пара Адамса порядка 2</translation>
    </message>
    <message>
        <source>an Adams pair of order 3</source>
        <translation>пара Адамса порядка 3</translation>
    </message>
    <message>
        <source>the other formula of %1</source>
        <translation>вторая формула пары %1</translation>
    </message>
    <message>
        <source>No explicit Runge–Kutta scheme is loaded.</source>
        <translation>Не загружен ни один явный метод Рунге — Кутты.</translation>
    </message>
    <message>
        <source>a table that ends with the row %1</source>
        <translation>таблица с последней строкой %1</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>My scheme</source>
        <translation>Мой метод</translation>
    </message>
    <message>
        <source>The task asks for %1 with h = %2.</source>
        <translation>В задании нужен метод «%1» с h = %2.</translation>
    </message>
    <message>
        <source>The table stops at %1, and must go on to %2.</source>
        <translation>Таблица кончается при %1, а должна дойти до %2.</translation>
    </message>
    <message>
        <source>this kind of task needs equations, and the scenario is a search.</source>
        <translation>для задания этого вида нужны уравнения, а сценарий — поиск.</translation>
    </message>
    <message>
        <source>The program over the reference</source>
        <translation>Программа поверх эталона</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Строка %1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Error of the program</source>
        <translation>Погрешность программы</translation>
    </message>
    <message>
        <source>No row has an error that can be drawn.</source>
        <translation>Ни у одной строки нет погрешности, которую можно показать.</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Напечатано</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Должно быть</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разность</translation>
    </message>
    <message>
        <source>Print the time and the variables in each step of your own program, and paste or drop the output here.</source>
        <translation>Печатайте в своей программе время и переменные на каждом шаге и вставьте или перетащите вывод сюда.</translation>
    </message>
    <message>
        <source>There is no program&apos;s table. Name its file with --data.</source>
        <translation>Таблицы программы нет. Укажите её файл через --data.</translation>
    </message>
    <message>
        <source>Paste what your program printed</source>
        <translation>Вставьте вывод своей программы</translation>
    </message>
    <message>
        <source>A program&apos;s table</source>
        <translation>Таблица программы</translation>
    </message>
    <message>
        <source>Paste or drop the output of your own program. Only its numbers are read, and no code is run.</source>
        <translation>Вставьте или перетащите вывод своей программы. Читаются только числа, код не запускается.</translation>
    </message>
    <message>
        <source>a scheme has just one of these: a step, a [runge_kutta] table, or a [multistep] table with an optional [predictor].</source>
        <translation>у метода есть только что-то одно: step, таблица [runge_kutta] или таблица [multistep] с необязательной [predictor].</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Стадия %1</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Corrector</source>
        <translation>Коррекция</translation>
    </message>
    <message>
        <source>It has order %1.</source>
        <translation>Его порядок — %1.</translation>
    </message>
    <message>
        <source>It has order %1: %2.</source>
        <translation>Его порядок — %1: %2.</translation>
    </message>
    <message>
        <source>this row has %1 numbers, where the others have %2.</source>
        <translation>чисел в этой строке %1, а в остальных — %2.</translation>
    </message>
    <message>
        <source>%1 is too long: a program&apos;s table may have at most %2 characters. Print only every tenth or hundredth step.</source>
        <translation>%1: слишком длинно. В таблице программы может быть не более %2 символов. Печатайте только каждый десятый или сотый шаг.</translation>
    </message>
    <message>
        <source>%1 has a value already. Give this one a name of its own.</source>
        <translation>у %1 уже есть значение. Дайте этому значению своё имя.</translation>
    </message>
    <message>
        <source>no line gives the new point. Call it y_next, or y[n+1].</source>
        <translation>ни одна строка не даёт новую точку. Назовите её y_next или y[n+1].</translation>
    </message>
    <message>
        <source>this cannot be solved for the new point.</source>
        <translation>отсюда нельзя выразить новую точку.</translation>
    </message>
    <message>
        <source>%1 depends on itself. It may do so only inside f.</source>
        <translation>%1 зависит от самого себя. Это допустимо только внутри f.</translation>
    </message>
    <message>
        <source>t, y, h and f are given, and cannot be changed. Call the new point y_next.</source>
        <translation>t, y, h и f заданы, менять их нельзя. Назовите новую точку y_next.</translation>
    </message>
    <message>
        <source>a step may use f at most %1 times.</source>
        <translation>шаг может использовать f не более %1 раз.</translation>
    </message>
    <message>
        <source>%1 lies beyond the new point, or more than %2 steps back.</source>
        <translation>%1 лежит за новой точкой или более чем на %2 шагов позади.</translation>
    </message>
    <message>
        <source>%1 is not linear. A step may only add up y and the slopes, each times a number and h.</source>
        <translation>выражение %1 нелинейно. Шаг может только складывать y и наклоны, умноженные на число и на h.</translation>
    </message>
    <message>
        <source>only a Runge–Kutta scheme can estimate its error.</source>
        <translation>оценивать свою погрешность может только метод Рунге — Кутты.</translation>
    </message>
    <message>
        <source>a prediction can use only past points and slopes.</source>
        <translation>прогноз может использовать только прошлые точки и наклоны.</translation>
    </message>
    <message>
        <source>%1 does not fit a multistep formula. That takes its slopes at past points, each at its own time, and one at t + h.</source>
        <translation>%1 не подходит для многошаговой формулы. Она берёт наклоны в прошлых точках, каждый в своё время, и один в t + h.</translation>
    </message>
    <message>
        <source>only Hamming&apos;s form can use the step before: M = P - m*(P[n] - C[n]), where the new point is a blend of P and C.</source>
        <translation>использовать предыдущий шаг может только форма Хэмминга: M = P - m*(P[n] - C[n]), где новая точка — смесь P и C.</translation>
    </message>
    <message>
        <source>line %1 of the step: %2</source>
        <translation>строка %1 шага: %2</translation>
    </message>
    <message>
        <source>a step may have at most %1 lines and %2 characters.</source>
        <translation>в шаге может быть не более %1 строк и %2 символов.</translation>
    </message>
    <message>
        <source>each line has one &quot;=&quot;, as in k1 = f(t, y).</source>
        <translation>в каждой строке один знак «=», например k1 = f(t, y).</translation>
    </message>
    <message>
        <source>y has the weight %1 here, where it needs %2.</source>
        <translation>здесь у y вес %1, а нужен %2.</translation>
    </message>
    <message>
        <source>the slope %1 lacks its factor h.</source>
        <translation>у наклона %1 нет множителя h.</translation>
    </message>
    <message>
        <source>the slope %1 is multiplied by h more than once.</source>
        <translation>наклон %1 умножен на h больше одного раза.</translation>
    </message>
    <message>
        <source>a point is a sum of y and of h times slopes, but this one also has a term in %1 alone.</source>
        <translation>точка — это сумма y и наклонов, умноженных на h, а здесь есть ещё слагаемое с одним лишь %1.</translation>
    </message>
    <message>
        <source>in %1 the time comes first, and is t plus a number times h.</source>
        <translation>в %1 сначала идёт время, и оно равно t плюс число, умноженное на h.</translation>
    </message>
    <message>
        <source>a step must have fewer than %1 stages.</source>
        <translation>в шаге должно быть меньше %1 стадий.</translation>
    </message>
    <message>
        <source>If you meant another scheme, check the times at which it takes its slopes. Here a wrong time gives these very numbers.</source>
        <translation>Если вы задумывали другой метод, проверьте, в какие моменты он берёт наклоны. Здесь неверное время даёт ровно эти числа.</translation>
    </message>
    <message>
        <source>Another slip gives the same numbers on these equations, so check the other lines too.</source>
        <translation>На этих уравнениях те же числа даёт и другая описка, поэтому проверьте остальные строки тоже.</translation>
    </message>
    <message>
        <source>Milne&apos;s predictor alone</source>
        <translation>один лишь прогноз Милна</translation>
    </message>
    <message>
        <source>Milne&apos;s corrector, iterated</source>
        <translation>коррекция Милна с итерациями</translation>
    </message>
    <message>
        <source>Milne&apos;s scheme with a modifier</source>
        <translation>метод Милна с модификатором</translation>
    </message>
    <message>
        <source>an implicit Adams–Moulton scheme</source>
        <translation>неявный метод Адамса — Моултона</translation>
    </message>
    <message>
        <source>the trapezoid rule, iterated %1 times</source>
        <translation>метод трапеций, число итераций %1</translation>
    </message>
    <message>
        <source>backward Euler, iterated %1 times</source>
        <translation>неявный метод Эйлера, число итераций %1</translation>
    </message>
    <message>
        <source>Write a figure (.pdf .svg .png .tex), an animation (.gif .mp4), data (.csv .geojson) or the experiment (.toml).</source>
        <translation>Записать рисунок (.pdf .svg .png .tex), анимацию (.gif .mp4), данные (.csv .geojson) или эксперимент (.toml).</translation>
    </message>
    <message>
        <source>GeoJSON needs a scenario that has a map.</source>
        <translation>Для GeoJSON нужен сценарий с картой.</translation>
    </message>
    <message>
        <source>The runs&apos; maps have different coordinate systems. Hide all but those of one.</source>
        <translation>У карт разных расчётов разные системы координат. Оставьте видимыми расчёты только одной из них.</translation>
    </message>
    <message>
        <source>The map names no coordinate system, so the file does not either. Give both the same one in your GIS.</source>
        <translation>В карте не указана система координат, поэтому её нет и в файле. Задайте обоим одну и ту же в своей ГИС.</translation>
    </message>
    <message>
        <source>The map does not say where it is, so the coordinates are metres from its south-west corner.</source>
        <translation>Карта не говорит, где она находится, поэтому координаты — это метры от её юго-западного угла.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>After Run!, the prey heads for the pointer, or follows the arrow keys. Esc stops.</source>
        <translation>После «Бежать!» жертва бежит к указателю или по стрелкам. Esc — стоп.</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>С</translation>
    </message>
    <message>
        <source>Nobody is here yet. Add an agent with the tools above.</source>
        <translation>Здесь пока никого нет. Добавьте участника инструментами сверху.</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Долгота</translation>
    </message>
    <message>
        <source>Easting</source>
        <translation>На восток</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Широта</translation>
    </message>
    <message>
        <source>Northing</source>
        <translation>На север</translation>
    </message>
    <message>
        <source>%1: name an entry and one of its fields, as in %2.NAME.%3.</source>
        <translation>%1: укажите запись и одно из её полей, например %2.ИМЯ.%3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use up to 40 letters, digits and underscores.</source>
        <translation>«%1» не может быть именем. Используйте до 40 букв, цифр и подчёркиваний.</translation>
    </message>
    <message>
        <source>there is no entry &quot;%1&quot;.</source>
        <translation>записи «%1» нет.</translation>
    </message>
    <message>
        <source>the best straight heading, %1, lasts %2</source>
        <translation>лучший прямой курс, %1, даёт %2</translation>
    </message>
    <message>
        <source>a straight run at %1 escapes</source>
        <translation>прямой бег курсом %1 спасает</translation>
    </message>
    <message>
        <source>%1: only a sweep can vary one coordinate. Set the whole of %2.</source>
        <translation>%1: менять одну координату можно только в переборе. Задайте %2 целиком.</translation>
    </message>
    <message>
        <source>Your gradebook, as it was exported. The output is then that, filled in.</source>
        <translation>Ваша ведомость в том виде, как она выгружена. Результатом будет она же, с баллами.</translation>
    </message>
    <message>
        <source>The gradebook&apos;s column for the marks, if several could be meant.</source>
        <translation>Столбец ведомости для баллов, если подходят несколько.</translation>
    </message>
    <message>
        <source>Also pack the feedback as the course system takes it back.</source>
        <translation>Также упаковать отзывы так, как их принимает учебная система.</translation>
    </message>
    <message>
        <source>Mark one student&apos;s folder, and write Gradescope&apos;s results.json.</source>
        <translation>Проверить папку одного студента и записать results.json для Gradescope.</translation>
    </message>
    <message>
        <source>Write Gradescope&apos;s autograder for the lab.</source>
        <translation>Записать автопроверку этой работы для Gradescope.</translation>
    </message>
    <message>
        <source>List the bundled labs, which are for practice.</source>
        <translation>Показать встроенные работы; они тренировочные.</translation>
    </message>
    <message>
        <source>Write your own copy of a lab, for marks: with new numbers, and answers that stay with you.</source>
        <translation>Записать ваш экземпляр работы на оценку: с новыми числами и ответами, которые остаются у вас.</translation>
    </message>
    <message>
        <source>Mark a folder or a course system&apos;s zip, and write a table of marks or fill in a gradebook.</source>
        <translation>Проверить папку или zip учебной системы и записать таблицу баллов или заполнить ведомость.</translation>
    </message>
    <message>
        <source>--gradescope marks one student, so it takes no gradebook, column or feedback zip.</source>
        <translation>--gradescope проверяет одного студента, поэтому ведомость, столбец и zip с отзывами не нужны.</translation>
    </message>
    <message>
        <source>Practice lab</source>
        <translation>Тренировочная работа</translation>
    </message>
    <message>
        <source>This lab is for marks. Your answers are recorded, and judged only in marking.</source>
        <translation>Это работа на оценку. Ответы записываются, а оцениваются только при проверке.</translation>
    </message>
    <message>
        <source>This is a practice lab: you can check your answers as you go.</source>
        <translation>Это тренировочная работа: ответы можно проверять по ходу.</translation>
    </message>
    <message>
        <source>%1 is a student&apos;s lab report. It can be marked, but not opened as an experiment.</source>
        <translation>%1 — отчёт студента о работе. Его можно проверить, но нельзя открыть как эксперимент.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a zip: %2.</source>
        <translation>%1 не читается как zip: %2.</translation>
    </message>
    <message>
        <source>it is empty or damaged</source>
        <translation>он пуст или повреждён</translation>
    </message>
    <message>
        <source>%1 is damaged in its zip.</source>
        <translation>%1 повреждён внутри архива.</translation>
    </message>
    <message>
        <source>Ask for their file for &quot;%1&quot;.</source>
        <translation>Попросите файл для работы «%1».</translation>
    </message>
    <message>
        <source>It has no answers, so it gets 0.</source>
        <translation>В нём нет ответов, поэтому он получает 0.</translation>
    </message>
    <message>
        <source>Ask whether they have a later file.</source>
        <translation>Спросите, нет ли более позднего файла.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>Then right</source>
        <translation>Затем ответили верно</translation>
    </message>
    <message>
        <source>Students with a mark: %1 of %2.</source>
        <translation>Студентов с баллом: %1 из %2.</translation>
    </message>
    <message>
        <source>Waiting for you to mark their free text: %1.</source>
        <translation>Ждут вашей оценки свободного текста: %1.</translation>
    </message>
    <message>
        <source>They handed in, but the download has no file of theirs.</source>
        <translation>Работа сдана, но в выгрузке нет файла этого студента.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>Не удаётся записать %1.</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files.</source>
        <translation>В %1 файлов больше предела в %2.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MB.</source>
        <translation>%1 после распаковки превышает предел в %2 МБ.</translation>
    </message>
    <message>
        <source>%1 may be the student&apos;s report, but it has no submission inside.</source>
        <translation>%1 может быть отчётом студента, но файла ответов внутри нет.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 пуст.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s document, not a submission.</source>
        <translation>%1 — документ другой программы, а не файл ответов.</translation>
    </message>
    <message>
        <source>This computer may not read %1.</source>
        <translation>У этого компьютера нет права читать %1.</translation>
    </message>
    <message>
        <source>%1 is nested deeper than the limit of %2 zips.</source>
        <translation>%1 вложен глубже предела в %2 архива.</translation>
    </message>
    <message>
        <source>Ask for the .toml file that &quot;Save the file to hand in&quot; makes, on the last page of the lab.</source>
        <translation>Попросите файл .toml, который создаёт кнопка «Сохранить файл ответов» на последней странице работы.</translation>
    </message>
    <message>
        <source>%1: there is no such folder or zip.</source>
        <translation>%1: нет такой папки или архива.</translation>
    </message>
    <message>
        <source>Your instructor writes: %1</source>
        <translation>Преподаватель пишет: %1</translation>
    </message>
    <message>
        <source>What to teach again</source>
        <translation>Что повторить</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>%1 cannot be moved to %2.</source>
        <translation>Не удаётся переместить %1 в %2.</translation>
    </message>
    <message>
        <source>Pages of an earlier marking were moved to %1: %2.</source>
        <translation>Страницы прежней проверки перемещены в %1: %2.</translation>
    </message>
    <message>
        <source>What you handed in could not be marked as this lab. Open the lab, press &quot;Save the file to hand in&quot; on its last page, and hand in that .toml file.</source>
        <translation>Сданное вами не удалось проверить как эту работу. Откройте работу, нажмите «Сохранить файл ответов» на последней странице и сдайте этот файл .toml.</translation>
    </message>
    <message>
        <source>%1 holds other files than feedback, so it is not replaced. Choose another name.</source>
        <translation>В %1 есть не только отзывы, поэтому он не заменён. Выберите другое имя.</translation>
    </message>
    <message>
        <source>%1 has no file in %2, so send them %3 yourself.</source>
        <translation>У студента %1 нет файла в %2, поэтому отправьте %3 сами.</translation>
    </message>
    <message>
        <source>%1 is not a table with a line of titles.</source>
        <translation>%1 — не таблица со строкой заголовков.</translation>
    </message>
    <message>
        <source>%1 has no column for the marks. Add the assignment, and export it again.</source>
        <translation>В %1 нет столбца для баллов. Добавьте задание и выгрузите ведомость снова.</translation>
    </message>
    <message>
        <source>%1: say which column gets the marks (on the command line, with --column).</source>
        <translation>%1: укажите столбец для баллов (в командной строке — через --column).</translation>
    </message>
    <message>
        <source>%1 has no one column of marks called &quot;%2&quot;.</source>
        <translation>В %1 нет единственного столбца баллов с именем «%2».</translation>
    </message>
    <message>
        <source>The lab is out of %1 and the column &quot;%2&quot; is out of %3, so the marks are scaled to it.</source>
        <translation>Максимум работы — %1, а столбца «%2» — %3, поэтому баллы пересчитаны.</translation>
    </message>
    <message>
        <source>%1 is excused in the gradebook, and stays so. Marking gives %2.</source>
        <translation>%1: в ведомости стоит освобождение, и оно остаётся. Проверка даёт %2.</translation>
    </message>
    <message>
        <source>%1 had %2 in the gradebook, and now has %3.</source>
        <translation>%1: в ведомости было %2, теперь %3.</translation>
    </message>
    <message>
        <source>%1 grades on a scale of words. Set the assignment&apos;s grade to points.</source>
        <translation>В %1 оценки ставятся по словесной шкале. Выберите для задания оценку в баллах.</translation>
    </message>
    <message>
        <source>%1 is not a gradebook of Moodle, Canvas or Blackboard, and none of its columns has the students&apos; ids.</source>
        <translation>%1 — не ведомость Moodle, Canvas или Blackboard, и ни в одном столбце нет кодов студентов.</translation>
    </message>
    <message>
        <source>%1 is not a table of marks that this program wrote, so it is not replaced. Choose another name. If it is your gradebook, name it as that (on the command line, with --gradebook).</source>
        <translation>%1 — не таблица баллов, записанная этой программой, поэтому она не заменена. Выберите другое имя. Если это ваша ведомость, укажите её как ведомость (в командной строке — через --gradebook).</translation>
    </message>
    <message>
        <source>%1 is another sheet than the gradebook %2, so it is not replaced. Choose another name.</source>
        <translation>%1 — другая таблица, не ведомость %2, поэтому она не заменена. Выберите другое имя.</translation>
    </message>
    <message>
        <source>A column needs a gradebook.</source>
        <translation>Для столбца нужна ведомость.</translation>
    </message>
    <message>
        <source>%1 has no files.</source>
        <translation>В %1 нет файлов.</translation>
    </message>
    <message>
        <source>%1 was read, with the student id &quot;%2&quot;.</source>
        <translation>Прочитан %1, с кодом студента «%2».</translation>
    </message>
    <message>
        <source>That is not an id that Gradescope has for you. It is marked by the numbers of that id.</source>
        <translation>В Gradescope у вас нет такого кода. Работа проверена по числам этого кода.</translation>
    </message>
    <message>
        <source>%1 has other files in it. Name a new folder.</source>
        <translation>В %1 есть другие файлы. Укажите новую папку.</translation>
    </message>
    <message>
        <source>%1 is there already, and a variant never replaces a file. Choose another name.</source>
        <translation>%1 уже существует, а вариант никогда не заменяет файл. Выберите другое имя.</translation>
    </message>
    <message>
        <source>%1 reads files beside it, so its variant must be in the same folder.</source>
        <translation>%1 читает файлы рядом с собой, поэтому вариант должен быть в той же папке.</translation>
    </message>
    <message>
        <source>The gradebook has no row for %1.</source>
        <translation>В ведомости нет строки для: %1.</translation>
    </message>
    <message>
        <source>The download calls number %1 &quot;%2&quot;, and the gradebook &quot;%3&quot;.</source>
        <translation>В выгрузке номер %1 — это «%2», а в ведомости — «%3».</translation>
    </message>
    <message>
        <source>The download is from %1, and the gradebook %2 is from %3.</source>
        <translation>Выгрузка из %1, а ведомость %2 — из %3.</translation>
    </message>
    <message>
        <source>Nobody who handed in is in %1. Is it the gradebook of another class or assignment?</source>
        <translation>Никого из сдавших нет в %1. Не ведомость ли это другой группы или задания?</translation>
    </message>
    <message>
        <source>There is no file of theirs, so their mark is left as it is.</source>
        <translation>Файла нет, поэтому балл оставлен как есть.</translation>
    </message>
    <message>
        <source>%1 handed it in, and its student id &quot;%2&quot; is not one that is known for them. It is marked by the numbers of that id.</source>
        <translation>Отправитель — %1, а код «%2» в файле за ним не числится. Работа проверена по числам этого кода.</translation>
    </message>
    <message>
        <source>%1 handed it in, and its student id &quot;%2&quot; goes with %3. It is marked by the numbers of that id.</source>
        <translation>Отправитель — %1, а код «%2» в файле числится за: %3. Работа проверена по числам этого кода.</translation>
    </message>
    <message>
        <source>A file with the same student id, &quot;%1&quot;, also came from %2.</source>
        <translation>Файл с тем же кодом «%1» пришёл также от: %2.</translation>
    </message>
    <message>
        <source>%1 is the one that counts.</source>
        <translation>Засчитывается %1.</translation>
    </message>
    <message>
        <source>%1 is from the same student, and is the one that counts. This one would get %2.</source>
        <translation>Засчитывается %1 того же студента. Этот файл получил бы %2.</translation>
    </message>
    <message>
        <source>The download is from %1, but %2 is not a gradebook as %1 exports it.</source>
        <translation>Выгрузка из %1, но %2 — не ведомость в том виде, как её выгружает %1.</translation>
    </message>
    <message>
        <source>%1 is not a review, and marking keeps yours under that name. Move it.</source>
        <translation>%1 — не файл ваших оценок, а проверка хранит их под этим именем. Переместите его.</translation>
    </message>
    <message>
        <source>the points must be a number.</source>
        <translation>баллы должны быть числом.</translation>
    </message>
    <message>
        <source>The answer to task %1 has changed since you judged it. Your judgement stands.</source>
        <translation>Ответ на задание %1 изменился после вашей оценки. Ваша оценка остаётся.</translation>
    </message>
    <message>
        <source>Their work has changed since you set the total by hand. Your total stands.</source>
        <translation>Работа изменилась после того, как вы задали итог вручную. Ваш итог остаётся.</translation>
    </message>
    <message>
        <source>This lab is for marks, so whether it is right is told only in marking.</source>
        <translation>Это работа на оценку, поэтому верен ли ответ, выяснится только при проверке.</translation>
    </message>
    <message>
        <source>%1 is the students&apos; copy, which has no answers. Use your own copy.</source>
        <translation>%1 — экземпляр для студентов, без ответов. Возьмите свой экземпляр.</translation>
    </message>
    <message>
        <source>Moodle has locked the grade of %1, so it will not take their mark.</source>
        <translation>Moodle заблокировал оценку студента %1 и не примет этот балл.</translation>
    </message>
    <message>
        <source>%1 is not marked, since only one file counts.</source>
        <translation>%1 не проверен: засчитывается только один файл.</translation>
    </message>
    <message>
        <source>Put these views in a grid. VIEW:2 is a view&apos;s second chart.</source>
        <translation>Расположить эти виды сеткой. VIEW:2 означает второй график вида.</translation>
    </message>
    <message>
        <source>One of the experiment&apos;s named figures. With all, -o names a folder for them.</source>
        <translation>Один из именованных рисунков эксперимента. При all параметр -o задаёт папку для них.</translation>
    </message>
    <message>
        <source>--panels needs from 1 to %1 views.</source>
        <translation>Для --panels нужно от 1 до %1 видов.</translation>
    </message>
    <message>
        <source>--%1 goes with --panels or --figure.</source>
        <translation>--%1 употребляется с --panels или --figure.</translation>
    </message>
    <message>
        <source>--format goes with --figure all. The kind of one file is given by its ending.</source>
        <translation>--format употребляется с --figure all. Тип одного файла задаётся его расширением.</translation>
    </message>
    <message>
        <source>--view does not go with --panels or --figure.</source>
        <translation>--view не сочетается с --panels и --figure.</translation>
    </message>
    <message>
        <source>One axis</source>
        <translation>Одна ось</translation>
    </message>
    <message>
        <source>The wheel over an axis&apos;s numbers zooms that axis alone. So do X and Y, and with Shift they zoom out.</source>
        <translation>Колесо над числами оси меняет масштаб только этой оси. То же делают X и Y, а с Shift они отдаляют.</translation>
    </message>
    <message>
        <source>+ and − zoom, X and Y zoom one axis, 0 resets, and Shift with an arrow pans or turns. PageDown and PageUp read one point after another. Ctrl with an arrow moves a pointer, and Enter clicks.</source>
        <translation>+ и − меняют масштаб, X и Y меняют его по одной оси, 0 сбрасывает, а Shift со стрелкой сдвигает или поворачивает. PageDown и PageUp читают точку за точкой. Ctrl со стрелкой двигает указатель, а Enter щёлкает.</translation>
    </message>
    <message>
        <source>F5 starts. PageDown and PageUp move through stages and scenes, B blanks the screen, E opens the scene&apos;s settings, R restores them, T hides the table and M the equations, N shows the notes, and Esc pauses.</source>
        <translation>F5 начинает показ. PageDown и PageUp ведут по стадиям и сценам, B гасит экран, E открывает настройки сцены, R возвращает их, T скрывает таблицу, M скрывает уравнения, N показывает заметки, а Esc ставит на паузу.</translation>
    </message>
    <message>
        <source>Open a figure&apos;s experiment</source>
        <translation>Открыть эксперимент рисунка</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a figure, since it will name a file too. Use letters, digits and hyphens, as in fig-2.</source>
        <translation>«%1» не годится как имя рисунка, ведь оно станет и именем файла. Используйте буквы, цифры и дефисы, например fig-2.</translation>
    </message>
    <message>
        <source>There is a figure named &quot;%1&quot; already.</source>
        <translation>Рисунок с именем «%1» уже есть.</translation>
    </message>
    <message>
        <source>There is no figure &quot;%1&quot;.</source>
        <translation>Рисунка «%1» нет.</translation>
    </message>
    <message>
        <source>This experiment has no named figures.</source>
        <translation>В этом эксперименте нет именованных рисунков.</translation>
    </message>
    <message>
        <source>it must be a text of at most %1 characters.</source>
        <translation>нужен текст не длиннее %1 символов.</translation>
    </message>
    <message>
        <source>%1 scale</source>
        <translation>Шкала %1</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Линейная</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Логарифмическая</translation>
    </message>
    <message>
        <source>Symmetric logarithmic</source>
        <translation>Симметричная логарифмическая</translation>
    </message>
    <message>
        <source>inset_of must be the number of an earlier panel that is no inset.</source>
        <translation>inset_of должен быть номером более ранней панели, которая сама не врезка.</translation>
    </message>
    <message>
        <source>%1 belongs to the whole experiment, so a panel cannot have its own.</source>
        <translation>%1 относится ко всему эксперименту, поэтому у панели не может быть своего значения.</translation>
    </message>
    <message>
        <source>a panel may have at most %1 annotations.</source>
        <translation>пометок на панели может быть не больше %1.</translation>
    </message>
    <message>
        <source>a figure may have at most %1 panels.</source>
        <translation>панелей на рисунке может быть не больше %1.</translation>
    </message>
    <message>
        <source>a figure needs at least one [[figures.panels]] table.</source>
        <translation>рисунку нужна хотя бы одна таблица [[figures.panels]].</translation>
    </message>
    <message>
        <source>There is no panel %1.</source>
        <translation>Панели %1 нет.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>For --figure all: pdf, svg, png or tex, in place of each figure&apos;s own.</source>
        <translation>Для --figure all: pdf, svg, png или tex вместо собственного формата каждого рисунка.</translation>
    </message>
    <message>
        <source>LaTeX with pgfplots</source>
        <translation>LaTeX с pgfplots</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>How many columns of panels there are.</source>
        <translation>Сколько столбцов в сетке панелей.</translation>
    </message>
    <message>
        <source>Letter the panels</source>
        <translation>Буквы у панелей</translation>
    </message>
    <message>
        <source>Leave out the panels&apos; letters.</source>
        <translation>Не ставить буквы у панелей.</translation>
    </message>
    <message>
        <source>Share the x axis</source>
        <translation>Общая ось x</translation>
    </message>
    <message>
        <source>Panels with the same quantity along x share that axis.</source>
        <translation>Панели с одной и той же величиной по x имеют общую ось.</translation>
    </message>
    <message>
        <source>Share the y axis</source>
        <translation>Общая ось y</translation>
    </message>
    <message>
        <source>The same for y.</source>
        <translation>То же для y.</translation>
    </message>
    <message>
        <source>Legend in panel</source>
        <translation>Легенда в панели</translation>
    </message>
    <message>
        <source>Which of its charts</source>
        <translation>Какой из графиков</translation>
    </message>
    <message>
        <source>Columns wide</source>
        <translation>Столбцов</translation>
    </message>
    <message>
        <source>Rows high</source>
        <translation>Строк</translation>
    </message>
    <message>
        <source>place: an inset must lie between 0 and 1, and be at least 0.1 wide and high.</source>
        <translation>place: врезка должна лежать между 0 и 1, а её ширина и высота должны быть не меньше 0.1.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Стрелка</translation>
    </message>
    <message>
        <source>Horizontal line</source>
        <translation>Горизонтальная линия</translation>
    </message>
    <message>
        <source>Vertical line</source>
        <translation>Вертикальная линия</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>Другой конец</translation>
    </message>
    <message>
        <source>an experiment may have at most %1 figures.</source>
        <translation>рисунков в эксперименте может быть не больше %1.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Расчёт %1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>Панель %1</translation>
    </message>
    <message>
        <source>An experiment may have at most %1 figures.</source>
        <translation>Рисунков в эксперименте может быть не больше %1.</translation>
    </message>
    <message>
        <source>Kind of scene</source>
        <translation>Вид сцены</translation>
    </message>
    <message>
        <source>Title slide</source>
        <translation>Титульный слайд</translation>
    </message>
    <message>
        <source>Slide of text</source>
        <translation>Слайд с текстом</translation>
    </message>
    <message>
        <source>Show the equations</source>
        <translation>Показывать уравнения</translation>
    </message>
    <message>
        <source>%1 swings to %2</source>
        <translation>%1: размах до %2</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1: доходит до %2</translation>
    </message>
    <message>
        <source>The scales of this chart cannot be changed.</source>
        <translation>Шкалы этого графика изменить нельзя.</translation>
    </message>
    <message>
        <source>plot: at most %1 formulas fit in one chart.</source>
        <translation>plot: на одном графике помещается не больше %1 формул.</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Формулы</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>График</translation>
    </message>
    <message>
        <source>A formula of the variables to draw, or several with ; between them.</source>
        <translation>Формула от переменных для графика или несколько через ;</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>В зависимости от</translation>
    </message>
    <message>
        <source>The formula to draw it against; t by default.</source>
        <translation>Формула для горизонтальной оси; по умолчанию t.</translation>
    </message>
    <message>
        <source>Any formula</source>
        <translation>Любая формула</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Change of course</source>
        <translation>Смена курса</translation>
    </message>
    <message>
        <source>Not by the scheme</source>
        <translation>Не по схеме</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Попадание</translation>
    </message>
    <message>
        <source>The %1 view has no chart %2 here: it has %3.</source>
        <translation>У вида %1 здесь нет графика %2: всего их %3.</translation>
    </message>
    <message>
        <source>Stability regions and hλ</source>
        <translation>Области устойчивости и hλ</translation>
    </message>
    <message>
        <source>$h\lambda$ of each run</source>
        <translation>$h\lambda$ каждого расчёта</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Верхняя оценка</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Не определено</translation>
    </message>
    <message>
        <source>The first chart of side-by-side: any view, or VIEW:2 for its second chart.</source>
        <translation>Первый график вида side-by-side: любой вид или VIEW:2 для его второго графика.</translation>
    </message>
    <message>
        <source>The second chart of side-by-side.</source>
        <translation>Второй график вида side-by-side.</translation>
    </message>
    <message>
        <source>Unequal scales</source>
        <translation>Разные масштабы осей</translation>
    </message>
    <message>
        <source>Fit all runs</source>
        <translation>Вместить все</translation>
    </message>
    <message>
        <source>Take in even a run that blows up, on a symmetric log axis if need be.</source>
        <translation>Вместить даже расчёт, который разваливается, при необходимости на симметричной логарифмической оси.</translation>
    </message>
    <message>
        <source>The run has blown up: it ends %1 away from a solution that never exceeds %2.</source>
        <translation>Расчёт развалился: он кончается на расстоянии %1 от решения, которое не превышает %2.</translation>
    </message>
    <message>
        <source>Blown up by %1</source>
        <translation>Развалился к %1</translation>
    </message>
    <message>
        <source>%1 belongs inside an environment, such as \begin{aligned}…\end{aligned}.</source>
        <translation>%1 ставится внутри окружения, например \begin{aligned}…\end{aligned}.</translation>
    </message>
    <message>
        <source>%1 closes nothing.</source>
        <translation>%1 ничего не закрывает.</translation>
    </message>
    <message>
        <source>%1 comes twice after one symbol. Add braces to show which is meant.</source>
        <translation>%1 стоит дважды после одного символа. Добавьте фигурные скобки, чтобы показать, что имеется в виду.</translation>
    </message>
    <message>
        <source>%1 lacks an argument.</source>
        <translation>У %1 не хватает аргумента.</translation>
    </message>
    <message>
        <source>%1 is never closed.</source>
        <translation>Для %1 нет закрывающей пары.</translation>
    </message>
    <message>
        <source>The formula is nested too deeply.</source>
        <translation>В формуле слишком глубокая вложенность.</translation>
    </message>
    <message>
        <source>%1 is not a command that Pursuit Lab knows.</source>
        <translation>Команду %1 Pursuit Lab не знает.</translation>
    </message>
    <message>
        <source>%1 must stand before a relation.</source>
        <translation>%1 должно стоять перед знаком отношения.</translation>
    </message>
    <message>
        <source>%1 must stand before a bracket.</source>
        <translation>%1 должно стоять перед скобкой.</translation>
    </message>
    <message>
        <source>Write \$ for a dollar sign.</source>
        <translation>Для знака доллара пишите \$.</translation>
    </message>
    <message>
        <source>%1 is outside dollar signs, so it is shown as it is typed.</source>
        <translation>%1 стоит вне знаков доллара, поэтому показано как набрано.</translation>
    </message>
    <message>
        <source>%1: left must be less than right, and bottom less than top.</source>
        <translation>%1: левый край должен быть меньше правого, а нижний меньше верхнего.</translation>
    </message>
    <message>
        <source>The same, but after the runs that the experiment has.</source>
        <translation>То же, но после расчётов, которые уже есть в эксперименте.</translation>
    </message>
    <message>
        <source>--%1 needs from 1 to %2 schemes.</source>
        <translation>В --%1 число методов должно быть от 1 до %2.</translation>
    </message>
    <message>
        <source>--scheme replaces the file&apos;s runs, with their names and settings. --add-scheme keeps them.</source>
        <translation>--scheme заменяет расчёты из файла вместе с их именами и настройками. --add-scheme сохраняет их.</translation>
    </message>
    <message>
        <source>%1: no curve passes through it.</source>
        <translation>%1: через неё не проходит ни одна кривая.</translation>
    </message>
    <message>
        <source>%1: annotation %2 is left out, since its point or its run is not in the chart.</source>
        <translation>%1: пометка %2 пропущена, потому что её точки или её расчёта нет на графике.</translation>
    </message>
    <message>
        <source>Scene %1 keeps the view that it had, since you did not press Update.</source>
        <translation>У сцены %1 остался прежний вид, так как вы не нажали «Обновить».</translation>
    </message>
    <message>
        <source>Inset %1 in %2</source>
        <translation>Врезка %1 в %2</translation>
    </message>
    <message>
        <source>Paler: not in the fit</source>
        <translation>Бледные: вне подгонки</translation>
    </message>
    <message>
        <source>%1: the text of annotation %2 covers a curve.</source>
        <translation>%1: текст пометки %2 закрывает кривую.</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+9, and Ctrl+0. Esc cancels long work.</source>
        <translation>От Ctrl+1 до Ctrl+9 и Ctrl+0. Esc отменяет долгую работу.</translation>
    </message>
    <message>
        <source>%1 has no rows of numbers. Print a row for each step, with the time and the variables.</source>
        <translation>%1: строки чисел не найдены. Печатайте по строке на шаг, со временем и переменными.</translation>
    </message>
    <message>
        <source>Student: %1. Points: %2.</source>
        <translation>Студент: %1. Баллов: %2.</translation>
    </message>
    <message>
        <source>Tasks that you mark by hand, or that carry no points, are not in the table.</source>
        <translation>Заданий, которые вы оцениваете вручную, и заданий без баллов в таблице нет.</translation>
    </message>
    <message>
        <source>Blown up</source>
        <translation>Развалился</translation>
    </message>
    <message>
        <source>The steps are too long for the leading error term to rule. From %1 to %2 steps, the measured order is %3.</source>
        <translation>Шаги слишком длинны, и главный член погрешности ещё не преобладает. При числе шагов от %1 до %2 измеренный порядок равен %3.</translation>
    </message>
    <message>
        <source>You gave %1</source>
        <translation>Вы поставили %1</translation>
    </message>
    <message>
        <source>You gave %1, and wrote “%2”</source>
        <translation>Вы поставили %1 и написали «%2»</translation>
    </message>
    <message>
        <source>%1: its ranges leave out all of %2.</source>
        <translation>%1: целиком вне заданных диапазонов остаётся %2.</translation>
    </message>
    <message>
        <source>The task&apos;s answer, in their runs</source>
        <translation>Ответ к заданию по их расчётам</translation>
    </message>
    <message>
        <source>The guess was %1, and the step gives %2.</source>
        <translation>Догадка: %1, а шаг даёт %2.</translation>
    </message>
    <message>
        <source>%1: a run has negative values, which a logarithmic axis leaves out.</source>
        <translation>%1: в расчёте есть отрицательные значения, которых на логарифмической оси не видно.</translation>
    </message>
    <message>
        <source>%1 later reaches %2</source>
        <translation>%1: позже доходит до %2</translation>
    </message>
    <message>
        <source>The answer to task %1 cannot be read.</source>
        <translation>Ответ к заданию %1 не удаётся прочитать.</translation>
    </message>
    <message>
        <source>There is no %1 yet. It is written with the marks, once some student has a total.</source>
        <translation>Файла %1 ещё нет. Он записывается вместе с баллами, как только у кого-то из студентов есть итог.</translation>
    </message>
    <message>
        <source>Settings of figure %1: %2</source>
        <translation>Настройки рисунка %1: %2</translation>
    </message>
    <message>
        <source>Kick: the positions (x) stay, and the force there changes the velocities (v).</source>
        <translation>Толчок: положения (x) не меняются, а сила в этой точке меняет скорости (v).</translation>
    </message>
    <message>
        <source>Drift: the new velocities (v) stay, and carry the positions (x) on.</source>
        <translation>Перенос: новые скорости (v) не меняются и сдвигают положения (x).</translation>
    </message>
    <message>
        <source>%1: it overlaps another inset.</source>
        <translation>%1: перекрывает другую врезку.</translation>
    </message>
    <message>
        <source>That is not the value for your run. It is read as %1.</source>
        <translation>В вашем расчёте значение другое. Ответ прочитан как %1.</translation>
    </message>
    <message>
        <source>Where will step %1 land?</source>
        <translation>Куда приведёт шаг %1?</translation>
    </message>
    <message>
        <source>The run has escaped: it ends %1 away from a solution that never exceeds %2.</source>
        <translation>Расчёт ушёл от решения: в конце он отстоит на %1 от решения, которое не превышает %2.</translation>
    </message>
    <message>
        <source>Take shorter steps, or a symplectic scheme, which adds no energy.</source>
        <translation>Возьмите шаг короче или симплектическую схему: она не добавляет энергии.</translation>
    </message>
    <message>
        <source>%1 if λ is real</source>
        <translation>%1, если λ вещественно</translation>
    </message>
    <message>
        <source>Print the speaker&apos;s notes in a handout, even if the file says otherwise.</source>
        <translation>Печатать заметки лектора в раздаточном материале, даже если в файле указано иное.</translation>
    </message>
    <message>
        <source>%1: annotation %2 has moved to the end of its curve, which no longer reaches its point.</source>
        <translation>%1: пометка %2 сместилась в конец своей кривой: кривая больше не доходит до её точки.</translation>
    </message>
    <message>
        <source>It is in your downloads as %1.</source>
        <translation>Копия лежит в загрузках под именем %1.</translation>
    </message>
    <message>
        <source>It is kept as %1.</source>
        <translation>Копия сохранена как %1.</translation>
    </message>
    <message>
        <source>The lab has changed, and some of your earlier work no longer fits it.</source>
        <translation>Лабораторная изменилась, и часть вашей прежней работы к ней больше не подходит.</translation>
    </message>
    <message>
        <source>Other work was saved on this computer.</source>
        <translation>На этом компьютере была сохранена другая работа.</translation>
    </message>
    <message>
        <source>Your saved progress cannot be read.</source>
        <translation>Не удаётся прочесть сохранённую работу.</translation>
    </message>
    <message>
        <source>Another window saved different work on this lab.</source>
        <translation>Другое окно сохранило иную работу по этой лабораторной.</translation>
    </message>
</context>
<context>
    <name>pursuit::ValuesForm</name>
    <message>
        <source>TeX goes between dollar signs: Speed $v_0$ (m s$^{-1}$)</source>
        <translation>TeX пишется между знаками доллара: Скорость $v_0$ (м с$^{-1}$)</translation>
    </message>
</context>
<context>
    <name>pursuit::ViewTabs</name>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
</context>
<context>
    <name>pursuit::arena::Arena</name>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
</context>
<context>
    <name>pursuit::arena::Tr</name>
    <message>
        <source>%1 reaches its refuge at %2</source>
        <translation>%1 достигает убежища при %2</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>Видит</translation>
    </message>
    <message>
        <source>Sight lost</source>
        <translation>Не видит</translation>
    </message>
    <message>
        <source>%1: the arena is flat, so a point has only x and y.</source>
        <translation>%1: арена плоская, поэтому у точки есть только x и y.</translation>
    </message>
    <message>
        <source>agents: there may be at most %1.</source>
        <translation>agents: их может быть не более %1.</translation>
    </message>
    <message>
        <source>each agent needs a name of its own.</source>
        <translation>каждому участнику нужно своё имя.</translation>
    </message>
    <message>
        <source>this law needs a heading, such as atan2(y, x) + pi/2.</source>
        <translation>этому закону нужен heading, например atan2(y, x) + pi/2.</translation>
    </message>
    <message>
        <source>a drift has two parts, as in [&quot;-y&quot;, &quot;x&quot;].</source>
        <translation>у сноса две части, например [&quot;-y&quot;, &quot;x&quot;].</translation>
    </message>
    <message>
        <source>this law needs at least one of waypoints.</source>
        <translation>этому закону нужна хотя бы одна точка в waypoints.</translation>
    </message>
    <message>
        <source>this law needs a target.</source>
        <translation>этому закону нужна цель.</translation>
    </message>
    <message>
        <source>its target &quot;%1&quot; is none of the other agents.</source>
        <translation>его цели «%1» нет среди других участников.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Допустимые значения: %1.</translation>
    </message>
    <message>
        <source>%1: give either a polygon, or a centre and a radius.</source>
        <translation>%1: задайте либо polygon, либо centre и radius.</translation>
    </message>
    <message>
        <source>%1: a polygon must enclose some ground, and its edges must not cross.</source>
        <translation>%1: многоугольник должен иметь площадь, а его стороны не должны пересекаться.</translation>
    </message>
    <message>
        <source>obstacles: entry %1</source>
        <translation>obstacles: запись %1</translation>
    </message>
    <message>
        <source>obstacles: they may have at most %1 corners in all.</source>
        <translation>obstacles: всего у них может быть не более %1 вершин.</translation>
    </message>
    <message>
        <source>it starts inside an obstacle.</source>
        <translation>он стартует внутри препятствия.</translation>
    </message>
    <message>
        <source>steering: only an agent that is hunted, and hunts nobody, can be steered.</source>
        <translation>steering: управлять можно только участником, за которым охотятся и который сам ни за кем не охотится.</translation>
    </message>
    <message>
        <source>A formula of %1 has no finite value at t = %2.</source>
        <translation>Формула участника %1 не имеет конечного значения при t = %2.</translation>
    </message>
    <message>
        <source>obstacles: too many discs are in sight of other obstacles. Use fewer, or use polygons.</source>
        <translation>obstacles: слишком много кругов видно от других препятствий. Возьмите меньше или используйте многоугольники.</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Линия визирования</translation>
    </message>
    <message>
        <source>Turning circle</source>
        <translation>Круг разворота</translation>
    </message>
    <message>
        <source>Apollonius circle</source>
        <translation>Окружность Аполлония</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Препятствие</translation>
    </message>
    <message>
        <source>Refuge</source>
        <translation>Убежище</translation>
    </message>
    <message>
        <source>steering: %1 starts with no speed, so it cannot be steered.</source>
        <translation>steering: у %1 нулевая начальная скорость, поэтому управлять нельзя.</translation>
    </message>
</context>
<context>
    <name>pursuit::bugs::Bugs</name>
    <message>
        <source>positions: a chase needs at least two bugs.</source>
        <translation>positions: для погони нужны хотя бы два жука.</translation>
    </message>
    <message>
        <source>speed: there are %1 speeds for %2 bugs. Give one for all, or one for each.</source>
        <translation>speed: скоростей — %1, а жуков — %2. Задайте одну на всех или по одной на каждого.</translation>
    </message>
    <message>
        <source>Bug %1</source>
        <translation>Жук %1</translation>
    </message>
    <message>
        <source>bug %1</source>
        <translation>жуком %1</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
</context>
<context>
    <name>pursuit::chase</name>
    <message>
        <source>steering: each entry is a time and a heading in degrees. The times must start at 0, and rise.</source>
        <translation>steering: каждая запись — это время и курс в градусах. Времена должны начинаться с 0 и возрастать.</translation>
    </message>
</context>
<context>
    <name>pursuit::dogRabbit::DogRabbit</name>
    <message>
        <source>Rabbit</source>
        <translation>Кролик</translation>
    </message>
    <message>
        <source>the rabbit</source>
        <translation>кроликом</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Собака</translation>
    </message>
    <message>
        <source>the dog</source>
        <translation>собакой</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
</context>
<context>
    <name>pursuit::dogRabbit::Tr</name>
    <message>
        <source>%1: the formula has no finite value at t = %2.</source>
        <translation>%1: при t = %2 у формулы нет конечного значения.</translation>
    </message>
    <message>
        <source>The track has %1 rows and goes on to t = %2, far past the end time. Choose a later end time to use more of it.</source>
        <translation>В треке строк: %1, и он идёт до t = %2 — намного дольше конечного времени. Увеличьте конечное время, чтобы использовать больше.</translation>
    </message>
</context>
<context>
    <name>pursuit::equations::Tr</name>
    <message>
        <source>initial: it needs one value for each variable (%1), but has %2.</source>
        <translation>initial: нужно по одному значению на переменную (%1), а задано %2.</translation>
    </message>
    <message>
        <source>equations: %1&apos; has no finite value at the initial values.</source>
        <translation>equations: при начальных значениях у %1&apos; нет конечного значения.</translation>
    </message>
    <message>
        <source>Errors are measured against a numerical reference in its place.</source>
        <translation>Вместо него погрешности измеряются по численному эталону.</translation>
    </message>
    <message>
        <source>agents: %1 needs a list of two or three variables, such as [x, y].</source>
        <translation>agents: для %1 нужен список из двух или трёх переменных, например [x, y].</translation>
    </message>
    <message>
        <source>agents: %1 is not one of the variables (%2).</source>
        <translation>agents: %1 нет среди переменных (%2).</translation>
    </message>
    <message>
        <source>The exact solution knows nothing of the events.</source>
        <translation>Точное решение не учитывает событий.</translation>
    </message>
    <message>
        <source>No equation uses %1. Names are case-sensitive.</source>
        <translation>Ни одно уравнение не использует %1. Регистр букв в именах важен.</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>Остановлен в момент %1</translation>
    </message>
    <message>
        <source>Events pile up at %1</source>
        <translation>События сгущаются в момент %1</translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; comes ever sooner, and happens without end in a finite time. The equations do not say what follows, so the run ends there.</source>
        <translation>Событие «%1» наступает всё чаще и повторяется бесконечно за конечное время. Уравнения не говорят, что будет дальше, поэтому расчёт здесь кончается.</translation>
    </message>
    <message>
        <source>give a value that falls to zero, not a condition: y - 2 in place of y &lt; 2.</source>
        <translation>задайте величину, убывающую до нуля, а не условие: y - 2 вместо y &lt; 2.</translation>
    </message>
    <message>
        <source>%1 is not one of the variables (%2).</source>
        <translation>%1 не входит в число переменных (%2).</translation>
    </message>
    <message>
        <source>events: there may be at most %1.</source>
        <translation>events: событий может быть не больше %1.</translation>
    </message>
    <message>
        <source>equations: nothing uses %1. For an initial value, write %2(0) = ….</source>
        <translation>equations: %1 нигде не используется. Начальное значение пишется так: %2(0) = ….</translation>
    </message>
</context>
<context>
    <name>pursuit::lab::AnswersPage</name>
    <message>
        <source>The experiment takes too long to show.</source>
        <translation>Эксперимент слишком долог, чтобы его показать.</translation>
    </message>
    <message>
        <source>Their answer</source>
        <translation>Ответ студента</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Results of the student&apos;s experiment</source>
        <translation>Результаты эксперимента студента</translation>
    </message>
    <message>
        <source>‹</source>
        <translation>‹</translation>
    </message>
    <message>
        <source>Previous student</source>
        <translation>Предыдущий студент</translation>
    </message>
    <message>
        <source>›</source>
        <translation>›</translation>
    </message>
    <message>
        <source>Next student</source>
        <translation>Следующий студент</translation>
    </message>
    <message>
        <source>The whole lab</source>
        <translation>Вся работа</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Marks: %1 of %2</source>
        <translation>Баллы: %1 из %2</translation>
    </message>
    <message>
        <source>No mark yet</source>
        <translation>Балла пока нет</translation>
    </message>
    <message>
        <source>The program gives: %1</source>
        <translation>Программа даёт: %1</translation>
    </message>
    <message>
        <source>Choose a task to see its experiment.</source>
        <translation>Выберите задание, чтобы увидеть его эксперимент.</translation>
    </message>
    <message>
        <source>Your model answer: %1</source>
        <translation>Ваш образец ответа: %1</translation>
    </message>
    <message>
        <source>You gave %1 of %2</source>
        <translation>Вы поставили %1 из %2</translation>
    </message>
    <message>
        <source>Your worked solution answers: %1</source>
        <translation>Ответ по вашему образцу решения: %1</translation>
    </message>
</context>
<context>
    <name>pursuit::lab::ClassList</name>
    <message>
        <source>Marked</source>
        <translation>Проверено</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Не читается</translation>
    </message>
    <message>
        <source>Other version</source>
        <translation>Другая версия</translation>
    </message>
    <message>
        <source>Another lab</source>
        <translation>Другая работа</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Не оценено</translation>
    </message>
    <message>
        <source>To be read</source>
        <translation>Нужно прочесть</translation>
    </message>
    <message>
        <source>Extra file</source>
        <translation>Лишний файл</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>Нет файла</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>Задано вручную</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Total, of %1</source>
        <translation>Всего, из %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
</context>
<context>
    <name>pursuit::lab::JudgementForm</name>
    <message>
        <source>Your points</source>
        <translation>Ваши баллы</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Earlier comments</source>
        <translation>Прежние комментарии</translation>
    </message>
    <message>
        <source>State of saving</source>
        <translation>Состояние сохранения</translation>
    </message>
    <message>
        <source>The reason for your points</source>
        <translation>Почему столько баллов</translation>
    </message>
    <message>
        <source>A comment. The student reads both.</source>
        <translation>Комментарий. Студент прочтёт и то и другое.</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>из %1</translation>
    </message>
    <message>
        <source>Click a comment to use it again. Enter goes to the next student.</source>
        <translation>Щёлкните по комментарию, чтобы повторить его. Enter переходит к следующему студенту.</translation>
    </message>
    <message>
        <source>The points must be from 0 to %1.</source>
        <translation>Баллы должны быть от 0 до %1.</translation>
    </message>
    <message>
        <source>Saved. Please give the reason for your points.</source>
        <translation>Сохранено. Укажите, почему столько баллов.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Сохранено.</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Не сохранено. %1</translation>
    </message>
    <message>
        <source>A comment, which the student reads</source>
        <translation>Комментарий, который прочтёт студент</translation>
    </message>
</context>
<context>
    <name>pursuit::lab::LabPanel</name>
    <message>
        <source>Page of the lab</source>
        <translation>Страница работы</translation>
    </message>
    <message>
        <source>Previous page of the lab</source>
        <translation>Предыдущая страница работы</translation>
    </message>
    <message>
        <source>Next page of the lab</source>
        <translation>Следующая страница работы</translation>
    </message>
    <message>
        <source>Guided labs</source>
        <translation>Лабораторные работы</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Цели</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>Задание %1 из %2</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Сдача</translation>
    </message>
    <message>
        <source>List of labs</source>
        <translation>Список работ</translation>
    </message>
    <message>
        <source>Start or resume</source>
        <translation>Начать или продолжить</translation>
    </message>
    <message>
        <source>Open a lab file…</source>
        <translation>Открыть файл работы…</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Your own checks so far:</source>
        <translation>Результаты самопроверки:</translation>
    </message>
    <message>
        <source>Save the file to hand in…</source>
        <translation>Сохранить файл ответов…</translation>
    </message>
    <message>
        <source>Lab report as PDF…</source>
        <translation>Отчёт о работе в PDF…</translation>
    </message>
    <message>
        <source>Leave the lab</source>
        <translation>Закрыть лабораторную</translation>
    </message>
    <message>
        <source>Task %1 of %2, answered</source>
        <translation>Задание %1 из %2, ответ дан</translation>
    </message>
    <message>
        <source>%1. No explanation yet.</source>
        <translation>%1. Объяснения пока нет.</translation>
    </message>
    <message>
        <source>%1, started</source>
        <translation>%1, начата</translation>
    </message>
    <message>
        <source>Your work is saved as you go. Checks and hints cost nothing. F2 explains the words.</source>
        <translation>Работа сохраняется по ходу дела. За проверки и подсказки баллы не снимаются. F2 объясняет термины.</translation>
    </message>
    <message>
        <source>Where a task asks for digits, it means significant digits: 0.0042 has two.</source>
        <translation>Если в задании указано число цифр, имеются в виду значащие: в 0,0042 их две.</translation>
    </message>
    <message>
        <source>%1 (%2 min)</source>
        <translation>%1 (%2 мин)</translation>
    </message>
    <message>
        <source>Cannot be read: mend it</source>
        <translation>Не удаётся прочитать: исправьте ответ</translation>
    </message>
    <message>
        <source>Labs are short experiments, on numbers that are yours alone.</source>
        <translation>Работы — это короткие эксперименты на ваших собственных числах.</translation>
    </message>
    <message>
        <source>%1, for marks</source>
        <translation>%1, на оценку</translation>
    </message>
</context>
<context>
    <name>pursuit::lab::LabWork</name>
    <message>
        <source>Make your prediction first. The experiment appears here when you press “Run it”.</source>
        <translation>Сначала запишите предположение. Эксперимент появится здесь, когда вы нажмёте «Запустить».</translation>
    </message>
    <message>
        <source>Each task goes: predict, run, explain. Its experiment appears here.</source>
        <translation>В каждом задании: предположение, расчёт, объяснение. Эксперимент появится здесь.</translation>
    </message>
    <message>
        <source>Restore the task&apos;s settings</source>
        <translation>Вернуть параметры задания</translation>
    </message>
    <message>
        <source>Your progress is not being saved. Hand in before you close the window.</source>
        <translation>Ваши ответы не сохраняются автоматически. Сохраните файл ответов, прежде чем закрыть окно.</translation>
    </message>
    <message>
        <source>This is the last page. Save the file to hand in, or go back to any task.</source>
        <translation>Это последняя страница. Сохраните файл для сдачи или вернитесь к любому заданию.</translation>
    </message>
    <message>
        <source>Save your answers as one file, and send it to your instructor. You can change them and save it again.</source>
        <translation>Сохраните ответы одним файлом и отправьте его преподавателю. Их можно изменить и сохранить снова.</translation>
    </message>
    <message>
        <source>You have changed your work since you saved %1. Save it again.</source>
        <translation>Работа изменилась после сохранения %1. Сохраните её снова.</translation>
    </message>
    <message>
        <source>Saved as %1, with %2 of %3 tasks answered. Send that file to your instructor.</source>
        <translation>Сохранено как %1; дано ответов: %2 из %3. Отправьте этот файл преподавателю.</translation>
    </message>
</context>
<context>
    <name>pursuit::lab::TaskPage</name>
    <message>
        <source>RUN</source>
        <translation>РАСЧЁТ</translation>
    </message>
    <message>
        <source>You predicted: %1</source>
        <translation>Ваше предположение: %1</translation>
    </message>
    <message>
        <source>PREDICT</source>
        <translation>ПРЕДПОЛОЖЕНИЕ</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Предположение</translation>
    </message>
    <message>
        <source>A prediction is recorded, and never costs marks.</source>
        <translation>Предположение записывается. На баллы оно не влияет.</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Scheme editor…</source>
        <translation>Редактор методов…</translation>
    </message>
    <message>
        <source>Restore the task&apos;s settings</source>
        <translation>Вернуть параметры задания</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Your instructor will read this.</source>
        <translation>Это прочитает преподаватель.</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Отзыв</translation>
    </message>
    <message>
        <source>Click on the chart, or type x; y</source>
        <translation>Щелчок по графику или x; y</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>Подсказка %1 из %2</translation>
    </message>
    <message>
        <source>EXPLAIN</source>
        <translation>ОБЪЯСНЕНИЕ</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Объяснение</translation>
    </message>
    <message>
        <source>Go on ›</source>
        <translation>Следующая страница ›</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Следующая страница</translation>
    </message>
    <message>
        <source>Your right answer is kept with the settings that you had then.</source>
        <translation>Верный ответ сохранён вместе с параметрами, которые были тогда.</translation>
    </message>
    <message>
        <source>Write what you expect first. A rough guess is enough.</source>
        <translation>Сначала напишите, чего вы ожидаете. Достаточно грубой догадки.</translation>
    </message>
    <message>
        <source>Change the scheme</source>
        <translation>Изменить метод</translation>
    </message>
    <message>
        <source>ANSWER</source>
        <translation>ОТВЕТ</translation>
    </message>
    <message>
        <source>Your answer is stored with the settings that you had then. If these are your answer, check again.</source>
        <translation>Ответ сохранён с прежними параметрами. Если ваш ответ — нынешние, проверьте его снова.</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>Записано: %1</translation>
    </message>
</context>
<context>
    <name>pursuit::raptors::Raptors</name>
    <message>
        <source>Human</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>the human</source>
        <translation>человеком</translation>
    </message>
    <message>
        <source>Raptor</source>
        <translation>Раптор</translation>
    </message>
    <message>
        <source>the raptor</source>
        <translation>раптором</translation>
    </message>
    <message>
        <source>Wounded raptor</source>
        <translation>Раненый раптор</translation>
    </message>
    <message>
        <source>the wounded raptor</source>
        <translation>раненым раптором</translation>
    </message>
    <message>
        <source>Raptor %1</source>
        <translation>Раптор %1</translation>
    </message>
    <message>
        <source>raptor %1</source>
        <translation>раптором %1</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
</context>
<context>
    <name>pursuit::terrain::Hunt</name>
    <message>
        <source>max_gradient: the energy of walking is known only up to a gradient of 0.45.</source>
        <translation>max_gradient: затраты энергии на ходьбу известны только до уклона 0.45.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Охотник</translation>
    </message>
    <message>
        <source>Prey</source>
        <translation>Добыча</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Маршрута нет</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>MJ</source>
        <translation>МДж</translation>
    </message>
    <message>
        <source>the hunter</source>
        <translation>охотником</translation>
    </message>
    <message>
        <source>the prey</source>
        <translation>добычей</translation>
    </message>
</context>
<context>
    <name>pursuit::terrain::Replay</name>
    <message>
        <source>MJ</source>
        <translation>МДж</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>N</source>
        <translation>С</translation>
    </message>
    <message>
        <source>NE</source>
        <translation>СВ</translation>
    </message>
    <message>
        <source>E</source>
        <translation>В</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>ЮВ</translation>
    </message>
    <message>
        <source>S</source>
        <translation>Ю</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>ЮЗ</translation>
    </message>
    <message>
        <source>W</source>
        <translation>З</translation>
    </message>
    <message>
        <source>NW</source>
        <translation>СЗ</translation>
    </message>
    <message>
        <source>already closed</source>
        <translation>уже закрыта</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>непроходима</translation>
    </message>
    <message>
        <source>off the map</source>
        <translation>вне карты</translation>
    </message>
    <message>
        <source>too steep: %1</source>
        <translation>слишком круто: %1</translation>
    </message>
    <message>
        <source>cheaper than %1</source>
        <translation>дешевле, чем %1</translation>
    </message>
    <message>
        <source>no cheaper this way</source>
        <translation>так не дешевле</translation>
    </message>
    <message>
        <source>joins the frontier</source>
        <translation>входит во фронт</translation>
    </message>
    <message>
        <source>The goal, %1, has the least f on the frontier, so the search ends.</source>
        <translation>У цели, %1, наименьшее f во фронте, поэтому поиск окончен.</translation>
    </message>
    <message>
        <source>The estimate h was too large, so a cheaper route may have been passed over.</source>
        <translation>Оценка h была завышена, поэтому более дешёвый маршрут мог быть пропущен.</translation>
    </message>
    <message>
        <source>No way through any other cell can cost less.</source>
        <translation>Никакой путь через другую клетку не может быть дешевле.</translation>
    </message>
    <message>
        <source>The start, %1, is all of the frontier. It is closed, and offers each neighbour a way.</source>
        <translation>Весь фронт — это старт, %1. Клетка закрывается и предлагает путь каждому соседу.</translation>
    </message>
    <message>
        <source>Cell %1 has the least f on the frontier. It is closed, and offers each neighbour a way.</source>
        <translation>У клетки %1 наименьшее f во фронте. Она закрывается и предлагает путь каждому соседу.</translation>
    </message>
    <message>
        <source>The frontier is now empty, so there is no route.</source>
        <translation>Фронт опустел, значит, маршрута нет.</translation>
    </message>
    <message>
        <source>g is the cost so far, and h estimates the cost still to come.</source>
        <translation>g — уже набранная стоимость, h — оценка оставшейся.</translation>
    </message>
    <message>
        <source>g is the cost so far. Dijkstra&apos;s algorithm has no estimate, so h is 0.</source>
        <translation>g — уже набранная стоимость. В алгоритме Дейкстры оценки нет, поэтому h равно 0.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Что происходит</translation>
    </message>
    <message>
        <source>The table has only the nearest eight of its %1 neighbours.</source>
        <translation>В таблице только восемь ближайших соседей из %1.</translation>
    </message>
    <message>
        <source>a little cheaper this way</source>
        <translation>так немного дешевле</translation>
    </message>
</context>
<context>
    <name>pursuit::terrain::Route</name>
    <message>
        <source>The route is steeper than 0.45 in places, where the energy of walking is not known.</source>
        <translation>Местами уклон маршрута больше 0.45, а там затраты энергии на ходьбу неизвестны.</translation>
    </message>
    <message>
        <source>With a weight above 1, A* expanded %1 cells, %2% fewer than Dijkstra&apos;s %3.</source>
        <translation>При весе больше 1 A* раскрыл клеток: %1 — на %2% меньше, чем алгоритм Дейкстры (%3).</translation>
    </message>
    <message>
        <source>With a weight above 1, A* expanded %1 cells, %2% more than Dijkstra&apos;s %3.</source>
        <translation>При весе больше 1 A* раскрыл клеток: %1 — на %2% больше, чем алгоритм Дейкстры (%3).</translation>
    </message>
    <message>
        <source>Its route costs %1% more than the best.</source>
        <translation>Его маршрут на %1% дороже лучшего.</translation>
    </message>
    <message>
        <source>Its route is still the best, but nothing guarantees that.</source>
        <translation>Его маршрут всё же лучший, но это ничем не гарантировано.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Расстояние</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Путник</translation>
    </message>
    <message>
        <source>the mover</source>
        <translation>путником</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Цель достигнута</translation>
    </message>
    <message>
        <source>Blocked ground and slopes steeper than %1 cut the goal off. Raise the slope limit, or avoid fewer terrains.</source>
        <translation>Цель отрезана непроходимой местностью и уклонами больше %1. Увеличьте предел уклона или избегайте меньшего числа типов местности.</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Маршрута нет</translation>
    </message>
    <message>
        <source>Cost to reach</source>
        <translation>Стоимость пути</translation>
    </message>
</context>
<context>
    <name>pursuit::terrain::Tr</name>
    <message>
        <source>it is cut short in its header.</source>
        <translation>файл оборван в заголовке.</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not a number.</source>
        <translation>строка %1: «%2» — не число.</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is neither a number nor one of: %3.</source>
        <translation>строка %1: «%2» — не число и не одно из слов: %3.</translation>
    </message>
    <message>
        <source>its header has no %1.</source>
        <translation>в заголовке нет %1.</translation>
    </message>
    <message>
        <source>Its header promises %1 × %2 heights.</source>
        <translation>В заголовке заявлено высот: %1 × %2.</translation>
    </message>
    <message>
        <source>it is cut short: it has only %1 bytes.</source>
        <translation>файл оборван: байтов в нём всего %1.</translation>
    </message>
    <message>
        <source>it is cut short: it ends at line %1, after %2 heights.</source>
        <translation>файл оборван: он кончается на строке %1, прочитано высот: %2.</translation>
    </message>
    <message>
        <source>line %1: there are too many heights.</source>
        <translation>строка %1: слишком много высот.</translation>
    </message>
    <message>
        <source>Height: %1 m</source>
        <translation>Высота: %1 м</translation>
    </message>
    <message>
        <source>it does not say how large its cells are. Give cell_m, in metres.</source>
        <translation>в файле не указан размер клеток. Задайте cell_m в метрах.</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Грунт</translation>
    </message>
    <message>
        <source>Light brush</source>
        <translation>Редкие кусты</translation>
    </message>
    <message>
        <source>Heavy brush</source>
        <translation>Густые кусты</translation>
    </message>
    <message>
        <source>Bog</source>
        <translation>Болото</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Песок</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Препятствие</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Нет данных</translation>
    </message>
    <message>
        <source>its cells would be %1 m by %2 m.</source>
        <translation>клетки получились бы размером %1 м на %2 м.</translation>
    </message>
    <message>
        <source>it says that it is in degrees, but its centre is at latitude %1.</source>
        <translation>координаты заявлены в градусах, но центр карты лежит на широте %1.</translation>
    </message>
    <message>
        <source>there is no such file. The bundled map is &quot;%1&quot;.</source>
        <translation>такого файла нет. Встроенная карта называется «%1».</translation>
    </message>
    <message>
        <source>it is not a file.</source>
        <translation>это не файл.</translation>
    </message>
    <message>
        <source>it cannot be read: %1.</source>
        <translation>не удаётся прочитать файл: %1.</translation>
    </message>
    <message>
        <source>it is an archive. Unpack it, and choose the map inside.</source>
        <translation>это архив. Распакуйте его и выберите карту из него.</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>файл пуст.</translation>
    </message>
    <message>
        <source>map: no file is chosen.</source>
        <translation>map: файл не выбран.</translation>
    </message>
    <message>
        <source>Its header promises %1 × %2 cells.</source>
        <translation>В заголовке заявлено клеток: %1 × %2.</translation>
    </message>
    <message>
        <source>line %1: this row does not fit.</source>
        <translation>строка %1: этот ряд не соответствует размерам карты.</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not one of . G @ O T S W.</source>
        <translation>строка %1: «%2» — не один из символов . G @ O T S W.</translation>
    </message>
    <message>
        <source>it is cut short: it has only %1 rows.</source>
        <translation>файл оборван: рядов в нём всего %1.</translation>
    </message>
    <message>
        <source>the picture has colours. Heights must be shades of grey.</source>
        <translation>изображение цветное. Высоты должны быть заданы оттенками серого.</translation>
    </message>
    <message>
        <source>The goal, [%1, %2], is on a blocked cell (%3). Move it.</source>
        <translation>Цель, [%1, %2], находится на непроходимой клетке (%3). Переместите её.</translation>
    </message>
    <message>
        <source>The start, [%1, %2], is on a blocked cell (%3). Move it.</source>
        <translation>Старт, [%1, %2], находится на непроходимой клетке (%3). Переместите его.</translation>
    </message>
    <message>
        <source>criterion: a tank has no model of energy. Choose shortest or fastest.</source>
        <translation>criterion: для танка нет модели энергии. Выберите shortest (кратчайший) или fastest (быстрейший).</translation>
    </message>
    <message>
        <source>max_gradient: the energy of walking is known only up to a gradient of 0.45.</source>
        <translation>max_gradient: затраты энергии на ходьбу известны только до уклона 0.45.</translation>
    </message>
    <message>
        <source>The hunter&apos;s energy is spent at %1</source>
        <translation>Энергия охотника исчерпана в момент %1</translation>
    </message>
    <message>
        <source>The two meet at %1</source>
        <translation>Встреча в момент %1</translation>
    </message>
    <message>
        <source>Hunter tires</source>
        <translation>Охотник устал</translation>
    </message>
    <message>
        <source>Prey tires</source>
        <translation>Добыча устала</translation>
    </message>
    <message>
        <source>Prey sees</source>
        <translation>Добыча видит</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Прямая</translation>
    </message>
    <message>
        <source>Too steep</source>
        <translation>Слишком круто</translation>
    </message>
    <message>
        <source>Too steep or blocked</source>
        <translation>Круто или непроходимо</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Угроза</translation>
    </message>
    <message>
        <source>%1: [%2] is off the map, whose columns are 0 to %3 and rows 0 to %4.</source>
        <translation>%1: [%2] лежит вне карты; её столбцы — от 0 до %3, строки — от 0 до %4.</translation>
    </message>
    <message>
        <source>it has %1 × %2 cells, and the limit is %3 × %3. Crop it, or make its cells larger.</source>
        <translation>в карте %1 × %2 клеток, а предел — %3 × %3. Обрежьте её или укрупните клетки.</translation>
    </message>
    <message>
        <source>it claims to have %1 columns and %2 rows.</source>
        <translation>в файле заявлено столбцов: %1, строк: %2.</translation>
    </message>
    <message>
        <source>Blocked ground and steep slopes leave the hunter no route to the prey.</source>
        <translation>Непроходимая местность и крутые склоны не оставляют охотнику маршрута к добыче.</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Маршрута нет</translation>
    </message>
    <message>
        <source>The prey is out of reach at %1</source>
        <translation>Добыча недосягаема в момент %1</translation>
    </message>
    <message>
        <source>Straight ahead is a gradient of %1, and the limit is %2.</source>
        <translation>Прямо по курсу уклон %1, а предел — %2.</translation>
    </message>
    <message>
        <source>Straight ahead is ground that the hunter cannot enter.</source>
        <translation>Прямо по курсу местность, непроходимая для охотника.</translation>
    </message>
    <message>
        <source>Stopped by a steep slope at %1</source>
        <translation>Остановлен крутым склоном в момент %1</translation>
    </message>
    <message>
        <source>Stopped by blocked ground at %1</source>
        <translation>Остановлен преградой в момент %1</translation>
    </message>
    <message>
        <source>A hunter that plans would look for a way round.</source>
        <translation>Охотник, планирующий маршрут, стал бы искать обход.</translation>
    </message>
    <message>
        <source>The map has %1 lines of %2 heights, but its header gives %1 columns and %2 rows. If each line is a row, exchange ncols and nrows.</source>
        <translation>В карте строк: %1, высот в строке: %2, а в заголовке столбцов: %1, строк: %2. Если каждая строка файла — строка карты, поменяйте местами ncols и nrows.</translation>
    </message>
    <message>
        <source>The map does not name its units, and its cells are so small that they are taken as degrees.</source>
        <translation>В карте не указаны единицы, а клетки так малы, что их размер принят в градусах.</translation>
    </message>
    <message>
        <source>Cell [%1, %2], %3 × %4 m</source>
        <translation>Клетка [%1, %2], %3 × %4 м</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>A map cannot be copied to the temporary folder: %1.</source>
        <translation>Не удалось скопировать карту во временную папку: %1.</translation>
    </message>
    <message>
        <source>The map&apos;s projection cannot be undone, so any stretching of its cells is not corrected.</source>
        <translation>Проекцию карты не удаётся обратить, поэтому растяжение её клеток не исправлено.</translation>
    </message>
    <message>
        <source>its heights are in &quot;%1&quot;, which is not a known length. Give height_unit.</source>
        <translation>высоты в ней заданы в «%1», а такая единица длины неизвестна. Задайте height_unit.</translation>
    </message>
    <message>
        <source>The map&apos;s cells are in feet, but it names no unit for its heights, so they are taken as metres. Give height_unit to say which they are.</source>
        <translation>Клетки карты заданы в футах, но единица высот не указана, поэтому они считаются в метрах. Уточните её параметром height_unit.</translation>
    </message>
    <message>
        <source>a PNG has no scale. Give white_m, the height of white above black, in metres.</source>
        <translation>у PNG нет масштаба. Задайте white_m — высоту белого над чёрным в метрах.</translation>
    </message>
    <message>
        <source>%1, beside it, cannot be understood. Mend that file, or take it away.</source>
        <translation>не удаётся разобрать лежащий рядом файл %1. Исправьте или уберите его.</translation>
    </message>
    <message>
        <source>it is not a map in a known format, such as GeoTIFF, ESRI grid or PNG.</source>
        <translation>это не карта известного формата, такого как GeoTIFF, сетка ESRI или PNG.</translation>
    </message>
    <message>
        <source>its metadata names another file to open (OVERVIEW_FILE), which is not allowed.</source>
        <translation>её метаданные велят открыть другой файл (OVERVIEW_FILE), а это не разрешено.</translation>
    </message>
    <message>
        <source>it is cut short or damaged.</source>
        <translation>файл обрезан или повреждён.</translation>
    </message>
    <message>
        <source>GDAL says: %1</source>
        <translation>Сообщение GDAL: %1</translation>
    </message>
    <message>
        <source>%1 needs the library GDAL, which cannot be loaded: %2</source>
        <translation>Для %1 нужна библиотека GDAL, а её не удаётся загрузить: %2</translation>
    </message>
    <message>
        <source>it was written by a newer version of Pursuit Lab.</source>
        <translation>файл записан более новой версией Pursuit Lab.</translation>
    </message>
    <message>
        <source>its projection slants its cells, so they are not rectangles on the ground. Reproject it to UTM, in a GIS or with gdalwarp.</source>
        <translation>её проекция перекашивает клетки, и на местности они не прямоугольны. Перепроецируйте её в UTM в ГИС или командой gdalwarp.</translation>
    </message>
    <message>
        <source>A GIS, or the command gdal_translate, can save any other as a GeoTIFF.</source>
        <translation>Карту любого другого формата можно сохранить как GeoTIFF в ГИС или командой gdal_translate.</translation>
    </message>
    <message>
        <source>a browser reads only plain maps (.plmap) and Moving AI maps. Make a plain map of it on a desktop, with: pursuitlab convert %1 -o map.plmap</source>
        <translation>браузер читает только простые карты (.plmap) и карты Moving AI. Сделайте из неё простую карту в настольной программе: pursuitlab convert %1 -o map.plmap</translation>
    </message>
    <message>
        <source>The most on level ground</source>
        <translation>Наибольшее на ровном месте</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Cost above any-angle</source>
        <translation>Цена сверх любого угла</translation>
    </message>
    <message>
        <source>This map is too large for this chart. Sweep the setting moves instead.</source>
        <translation>Карта слишком велика для этого графика. Сделайте перебор по настройке moves.</translation>
    </message>
</context>
<context>
    <name>radau5</name>
    <message>
        <source>The first thing to try on a stiff problem: it chooses its own steps, and the fastest modes never limit them.</source>
        <translation>С него стоит начинать в жёсткой задаче: он сам выбирает шаги, и самые быстрые моды их не ограничивают.</translation>
    </message>
    <message>
        <source>Radau 5</source>
        <translation>Радо 5</translation>
    </message>
    <message>
        <source>Radau IIA 5</source>
        <translation>Радо IIA 5</translation>
    </message>
</context>
<context>
    <name>raptors</name>
    <message>
        <source>q = u t (cos θ, sin θ)</source>
        <translation>q = u t (cos θ, sin θ)</translation>
    </message>
    <message>
        <source>pᵢ′ = vᵢ (q − pᵢ)/|q − pᵢ|</source>
        <translation>pᵢ′ = vᵢ (q − pᵢ)/|q − pᵢ|</translation>
    </message>
    <message>
        <source>vᵢ = min(a t, Vᵢ), or Vᵢ if a = 0</source>
        <translation>vᵢ = min(a t, Vᵢ) или Vᵢ при a = 0</translation>
    </message>
    <message>
        <source>q (human), u (human speed), θ (heading), pᵢ (raptor), Vᵢ (top speed), a (acceleration)</source>
        <translation>q (человек), u (скорость человека), θ (курс), pᵢ (раптор), Vᵢ (наибольшая скорость), a (ускорение)</translation>
    </message>
    <message>
        <source>A human runs in a straight line from the middle of a ring of raptors. Each raptor always heads straight for the human, and the first to come within the capture radius ends the chase.</source>
        <translation>Человек бежит по прямой из центра кольца рапторов. Каждый раптор всё время бежит прямо на человека, и первый, кто окажется в пределах радиуса поимки, завершает погоню.</translation>
    </message>
    <message>
        <source>The way the human runs, anticlockwise from the first raptor. In radians, or as 30deg.</source>
        <translation>Направление бега человека, против часовой стрелки от первого раптора. В радианах или в виде 30deg.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Курс</translation>
    </message>
    <message>
        <source>The human&apos;s constant speed.</source>
        <translation>Постоянная скорость человека.</translation>
    </message>
    <message>
        <source>Human speed</source>
        <translation>Скорость человека</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>м/с</translation>
    </message>
    <message>
        <source>From the human to each raptor at the start.</source>
        <translation>От человека до каждого раптора в начальный момент.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Расстояние</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>One top speed for each raptor. They stand evenly around the human.</source>
        <translation>Наибольшая скорость каждого раптора. Они стоят равномерно вокруг человека.</translation>
    </message>
    <message>
        <source>Raptor speeds</source>
        <translation>Скорости рапторов</translation>
    </message>
    <message>
        <source>Of the raptors, from rest. With 0 they run at top speed at once.</source>
        <translation>Ускорение рапторов из состояния покоя. При 0 они сразу бегут с наибольшей скоростью.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>м/с²</translation>
    </message>
    <message>
        <source>The gap at which the human is caught.</source>
        <translation>Расстояние, на котором человек считается пойманным.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <translation>Радиус поимки</translation>
    </message>
    <message>
        <source>Three raptors 20 m away, one of them wounded, all at top speed at once.</source>
        <translation>Три раптора в 20 м, один из них ранен; все сразу бегут с наибольшей скоростью.</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Учебный</translation>
    </message>
    <message>
        <source>A triangle of side 20 m, and raptors that accelerate from rest.</source>
        <translation>Треугольник со стороной 20 м; рапторы ускоряются из состояния покоя.</translation>
    </message>
    <message>
        <source>The comic</source>
        <translation>Из комикса</translation>
    </message>
    <message>
        <source>One raptor, 40 m straight behind.</source>
        <translation>Один раптор в 40 м прямо позади.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Raptors</source>
        <translation>Рапторы</translation>
    </message>
    <message>
        <source>Pairs of a time and the heading in degrees that the prey takes then. It replaces the prey&apos;s own way.</source>
        <translation>Пары из времени и курса в градусах, который жертва берёт в этот момент. Заменяет её собственный путь.</translation>
    </message>
    <message>
        <source>Steered track</source>
        <translation>Ваш трек</translation>
    </message>
</context>
<context>
    <name>rk4</name>
    <message>
        <source>The usual choice for a smooth problem and a fixed step.</source>
        <translation>Обычный выбор для гладкой задачи и постоянного шага.</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>Рунге — Кутта 4</translation>
    </message>
</context>
<context>
    <name>rkf45</name>
    <message>
        <source>The adaptive scheme of most textbooks. It goes on from its fourth-order result, and the fifth-order one only judges it.</source>
        <translation>Адаптивный метод из большинства учебников. Он продолжает с результата четвёртого порядка, а результат пятого лишь оценивает его.</translation>
    </message>
    <message>
        <source>RKF45</source>
        <translation>RKF45</translation>
    </message>
    <message>
        <source>Runge–Kutta–Fehlberg 4(5)</source>
        <translation>Рунге — Кутта — Фельберг 4(5)</translation>
    </message>
</context>
<context>
    <name>route</name>
    <message>
        <source>s = Δz/d, L = √(d² + Δz²)</source>
        <translation>s = Δz/d, L = √(d² + Δz²)</translation>
    </message>
    <message>
        <source>v = v₀ exp(−3.5 (|s + 0.05| − 0.05))/η</source>
        <translation>v = v₀ exp(−3.5 (|s + 0.05| − 0.05))/η</translation>
    </message>
    <message>
        <source>C = 280.5 s⁵ − 58.7 s⁴ − 76.8 s³ + 51.9 s² + 19.6 s + 2.5</source>
        <translation>C = 280.5 s⁵ − 58.7 s⁴ − 76.8 s³ + 51.9 s² + 19.6 s + 2.5</translation>
    </message>
    <message>
        <source>cost of an animal&apos;s move = L (shortest), L/v (fastest) or m η C L (least energy)</source>
        <translation>стоимость хода животного = L (кратчайший), L/v (быстрейший) или m η C L (минимум энергии)</translation>
    </message>
    <message>
        <source>d (run), Δz (rise), v₀ (level speed), η (terrain factor), m (mass)</source>
        <translation>d (путь по горизонтали), Δz (подъём), v₀ (скорость на ровном месте), η (коэффициент местности), m (масса)</translation>
    </message>
    <message>
        <source>The least-cost route between two cells of a map, by Dijkstra&apos;s algorithm or A*. A move goes to one of eight neighbours, and its cost depends on the slope, the terrain and any threats.</source>
        <translation>Маршрут наименьшей стоимости между двумя клетками карты, по алгоритму Дейкстры или A*. Ход делается в одну из восьми соседних клеток, а его стоимость зависит от уклона, местности и угроз.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Стоимость</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>MJ</source>
        <translation>МДж</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Энергия</translation>
    </message>
    <message>
        <source>J</source>
        <translation>Дж</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Наиб. уклон</translation>
    </message>
    <message>
        <source>Cells expanded</source>
        <translation>Раскрыто клеток</translation>
    </message>
    <message>
        <source>Share dearer than the best</source>
        <translation>Доля удорожания против лучшего</translation>
    </message>
    <message>
        <source>Share of cells saved</source>
        <translation>Доля сэкономленных клеток</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Width of a cell</source>
        <translation>Ширина клетки</translation>
    </message>
    <message>
        <source>Height of a cell</source>
        <translation>Высота клетки</translation>
    </message>
    <message>
        <source>Lowest point</source>
        <translation>Низшая точка</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Высшая точка</translation>
    </message>
    <message>
        <source>Cells with no data</source>
        <translation>Клетки без данных</translation>
    </message>
    <message>
        <source>The island</source>
        <translation>Остров</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Side of a pixel</source>
        <translation>Сторона пикселя</translation>
    </message>
    <message>
        <source>In a PNG, black is at height 0 and white is at this height.</source>
        <translation>В PNG чёрному отвечает высота 0, а белому — эта высота.</translation>
    </message>
    <message>
        <source>Height of white</source>
        <translation>Высота белого</translation>
    </message>
    <message>
        <source>The column and the row, from 0 at the north-west corner.</source>
        <translation>Столбец и строка; отсчёт от 0 в северо-западном углу.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>T. rex</source>
        <translation>Тираннозавр</translation>
    </message>
    <message>
        <source>Edmontosaurus</source>
        <translation>Эдмонтозавр</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Танк</translation>
    </message>
    <message>
        <source>Animals are slowed by slopes both ways. A tank is fast on roads, slow uphill, and cannot cross a bog.</source>
        <translation>Животных замедляют и подъёмы, и спуски. Танк быстр на дорогах, медлителен на подъёмах и не проходит по болоту.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Путник</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Кратчайший</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Быстрейший</translation>
    </message>
    <message>
        <source>Least energy</source>
        <translation>Минимум энергии</translation>
    </message>
    <message>
        <source>What the route makes least: its length, its time or its energy.</source>
        <translation>Что минимизирует маршрут: длину, время или энергию.</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Критерий</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Дейкстра</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Алгоритм</translation>
    </message>
    <message>
        <source>Multiplies A*&apos;s estimate. Above 1 the search is quicker, but its route may not be the best.</source>
        <translation>Множитель оценки A*. Если он больше 1, поиск быстрее, но маршрут может оказаться не лучшим.</translation>
    </message>
    <message>
        <source>Heuristic weight</source>
        <translation>Вес эвристики</translation>
    </message>
    <message>
        <source>The steepest rise over run, up or down. If it is empty: 0.45 for an animal, and 0.6 for a tank.</source>
        <translation>Наибольший уклон вверх или вниз. Если поле пусто: 0.45 для животного и 0.6 для танка.</translation>
    </message>
    <message>
        <source>Slope limit</source>
        <translation>Предел уклона</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Грунт</translation>
    </message>
    <message>
        <source>Light brush</source>
        <translation>Редкие кусты</translation>
    </message>
    <message>
        <source>Heavy brush</source>
        <translation>Густые кусты</translation>
    </message>
    <message>
        <source>Bog</source>
        <translation>Болото</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Песок</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Terrains that are never entered. Water never is.</source>
        <translation>Типы местности, куда заходить нельзя. В воду нельзя никогда.</translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation>Избегать</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Угроза</translation>
    </message>
    <message>
        <source>Threat&apos;s radius</source>
        <translation>Радиус угрозы</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Штраф</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Угрозы</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Местность</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Клетки</translation>
    </message>
    <message>
        <source>Rectangles of cells, painted in order. One to a line, as terrain = bog, rect = [10, 10, 30, 20].</source>
        <translation>Прямоугольники клеток, закрашиваемые по порядку. По одному в строке: terrain = bog, rect = [10, 10, 30, 20].</translation>
    </message>
    <message>
        <source>Painted terrain</source>
        <translation>Закраска карты</translation>
    </message>
    <message>
        <source>How many times the time and energy of a road each terrain takes.</source>
        <translation>Во сколько раз больше времени и энергии, чем дорога, требует каждый тип местности.</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>Cost to reach</source>
        <translation>Стоимость пути</translation>
    </message>
    <message>
        <source>A river with steep banks lies between the T. rex and its goal. Three criteria give three routes.</source>
        <translation>Между тираннозавром и его целью — река с крутыми берегами. Три критерия дают три маршрута.</translation>
    </message>
    <message>
        <source>The riverbank</source>
        <translation>Берег реки</translation>
    </message>
    <message>
        <source>Both find the fastest route. An inflated estimate looks at fewer cells still, and may miss it.</source>
        <translation>Оба находят быстрейший маршрут. С завышенной оценкой просматривается ещё меньше клеток, но его можно упустить.</translation>
    </message>
    <message>
        <source>Dijkstra against A*</source>
        <translation>Дейкстра против A*</translation>
    </message>
    <message>
        <source>A tank takes the road at full speed, and leaves it to keep out of enemy range.</source>
        <translation>Танк идёт по дороге на полной скорости и сходит с неё, чтобы не попасть под огонь противника.</translation>
    </message>
    <message>
        <source>The tank</source>
        <translation>Танк</translation>
    </message>
    <message>
        <source>Route over terrain</source>
        <translation>Маршрут по местности</translation>
    </message>
    <message>
        <source>Within a threat&apos;s radius a move costs (1 + penalty) times as much. One to a line, as cell = [90, 60], radius_m = 100, penalty = 4.</source>
        <translation>В радиусе угрозы стоимость хода умножается на (1 + penalty). По одной в строке: cell = [90, 60], radius_m = 100, penalty = 4.</translation>
    </message>
    <message>
        <source>A PNG needs it. For a GeoTIFF it takes the place of the file&apos;s own scale.</source>
        <translation>Нужен для PNG. Для GeoTIFF заменяет масштаб, записанный в файле.</translation>
    </message>
    <message>
        <source>the file&apos;s</source>
        <translation>из файла</translation>
    </message>
    <message>
        <source>The bundled island, or a file such as a GeoTIFF, an ESRI grid, a Moving AI map or a greyscale PNG.</source>
        <translation>Встроенный остров или файл: GeoTIFF, сетка ESRI, карта Moving AI, PNG в оттенках серого и т. п.</translation>
    </message>
    <message>
        <source>The file&apos;s unit</source>
        <translation>Как в файле</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Метры</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Футы</translation>
    </message>
    <message>
        <source>For a map that names no unit for its heights, or the wrong one. With none, they are taken as metres.</source>
        <translation>Для карты, в которой единица высот не указана или указана неверно. Если её нет, высоты считаются в метрах.</translation>
    </message>
    <message>
        <source>Heights are in</source>
        <translation>Единица высот</translation>
    </message>
    <message>
        <source>Any angle</source>
        <translation>Любой угол</translation>
    </message>
    <message>
        <source>A* and Dijkstra find the same best route of moves, and A* looks at fewer cells. Any angle joins cells by straight lines.</source>
        <translation>A* и Дейкстра находят один и тот же лучший маршрут из ходов, но A* смотрит меньше клеток. «Любой угол» соединяет клетки прямыми.</translation>
    </message>
    <message>
        <source>4 moves</source>
        <translation>4 хода</translation>
    </message>
    <message>
        <source>8 moves</source>
        <translation>8 ходов</translation>
    </message>
    <message>
        <source>16 moves</source>
        <translation>16 ходов</translation>
    </message>
    <message>
        <source>32 moves</source>
        <translation>32 хода</translation>
    </message>
    <message>
        <source>The directions in which a route may leave a cell. With more, it zigzags less.</source>
        <translation>Направления, по которым маршрут может выйти из клетки. Чем их больше, тем меньше зигзагов.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>The grid&apos;s own error</source>
        <translation>Погрешность самой сетки</translation>
    </message>
    <message>
        <source>The fewer the directions, the more a route zigzags. That error belongs to the grid, and smaller cells do not cure it.</source>
        <translation>Чем меньше направлений, тем больше зигзагов. Эта погрешность принадлежит сетке, и мелкие клетки её не лечат.</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>Больше ходов</translation>
    </message>
</context>
<context>
    <name>symplectic-euler</name>
    <message>
        <source>Euler with the new velocity in place of the old. At the same cost, an orbit&apos;s energy no longer drifts.</source>
        <translation>Эйлер с новой скоростью вместо старой. При тех же затратах энергия орбиты больше не уходит.</translation>
    </message>
    <message>
        <source>Symplectic Euler</source>
        <translation>Симплектический Эйлер</translation>
    </message>
</context>
<context>
    <name>taylor</name>
    <message>
        <source>For many digits of a smooth problem: its order rises with the digits that are asked for, and its steps stay long.</source>
        <translation>Для многих цифр в гладкой задаче: порядок растёт с числом требуемых цифр, а шаги остаются длинными.</translation>
    </message>
    <message>
        <source>Taylor</source>
        <translation>Тейлор</translation>
    </message>
    <message>
        <source>Taylor, adaptive</source>
        <translation>Тейлор, адаптивный</translation>
    </message>
</context>
<context>
    <name>taylor2</name>
    <message>
        <source>Euler&apos;s step with the curvature added. It needs typed equations, which it differentiates.</source>
        <translation>Шаг Эйлера с учётом кривизны. Нужны введённые уравнения: метод их дифференцирует.</translation>
    </message>
    <message>
        <source>Taylor 2</source>
        <translation>Тейлор 2</translation>
    </message>
</context>
<context>
    <name>taylor4</name>
    <message>
        <source>What RK4 imitates without derivatives. It needs typed equations, which it differentiates.</source>
        <translation>То, чему RK4 подражает без производных. Нужны введённые уравнения: метод их дифференцирует.</translation>
    </message>
    <message>
        <source>Taylor 4</source>
        <translation>Тейлор 4</translation>
    </message>
</context>
<context>
    <name>tr-bdf2</name>
    <message>
        <source>For stiff problems when a few digits are enough: a trapezoid stage, then a BDF2 stage, with one matrix for both.</source>
        <translation>Для жёстких задач, когда достаточно нескольких цифр: стадия трапеций, затем стадия ФДН2, с одной матрицей на обе.</translation>
    </message>
    <message>
        <source>TR-BDF2</source>
        <translation>TR-BDF2</translation>
    </message>
</context>
<context>
    <name>trapezoid</name>
    <message>
        <source>For mildly stiff or oscillating problems. It keeps an oscillation&apos;s size, but very fast modes ring instead of dying.</source>
        <translation>Для умеренно жёстких или колебательных задач. Сохраняет амплитуду колебаний, но очень быстрые моды не затухают, а осциллируют.</translation>
    </message>
    <message>
        <source>Trapezoid</source>
        <translation>Метод трапеций</translation>
    </message>
</context>
<context>
    <name>verlet</name>
    <message>
        <source>For long runs of orbits and oscillations with no friction: the energy&apos;s error stays bounded.</source>
        <translation>Для долгих расчётов орбит и колебаний без трения: погрешность энергии остаётся ограниченной.</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>Верле</translation>
    </message>
    <message>
        <source>Velocity Verlet</source>
        <translation>Скоростной Верле</translation>
    </message>
</context>
<context>
    <name>yoshida4</name>
    <message>
        <source>Three Verlet steps, the middle one backwards, for long runs that need more digits.</source>
        <translation>Три шага Верле, средний из них назад, — для долгих расчётов, где нужно больше цифр.</translation>
    </message>
    <message>
        <source>Yoshida 4</source>
        <translation>Йошида 4</translation>
    </message>
</context>
</TS>
