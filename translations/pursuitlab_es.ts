<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>01-one-step</name>
    <message>
        <source>A dog runs straight at a rabbit. A computer cannot follow a curve, so it takes short straight steps. You will:

- take a step of Euler&apos;s scheme yourself;
- tell the error of one step from the error of a whole run;
- see what a second look at the slope buys.</source>
        <translation>Un perro corre directo hacia un conejo. Una computadora no puede seguir una curva, así que da pasos cortos y rectos. Vas a:

- dar a mano un paso del método de Euler;
- distinguir el error de un paso del error de toda una ejecución;
- ver qué se gana con una segunda mirada a la pendiente.</translation>
    </message>
    <message>
        <source>This needs only vectors. The usual slip in the first task is to forget to divide by the gap. Let students find the Step page early: every later lab is easier for those who have seen a step drawn.</source>
        <translation>Solo hacen falta vectores. El descuido habitual en la primera tarea es olvidar dividir por la separación. Conviene que los estudiantes descubran pronto la página Paso: todas las prácticas posteriores son más fáciles para quien ha visto un paso dibujado.</translation>
    </message>
    <message>
        <source>Why are Euler&apos;s points always on the same side of the true curve?</source>
        <translation>¿Por qué los puntos de Euler quedan siempre del mismo lado de la curva verdadera?</translation>
    </message>
    <message>
        <source>Find the vector from the dog to the rabbit, and its length.</source>
        <translation>Halla el vector que va del perro al conejo, y su longitud.</translation>
    </message>
    <message>
        <source>Divide the vector by its length, multiply it by the speed and by *h*, and add it to the dog&apos;s position.</source>
        <translation>Divide el vector por su longitud, multiplícalo por la velocidad y por *h*, y súmalo a la posición del perro.</translation>
    </message>
    <message>
        <source>Will the dog&apos;s steps fall inside the true curve, or outside it?</source>
        <translation>¿Los pasos del perro caerán por dentro de la curva verdadera o por fuera?</translation>
    </message>
    <message>
        <source>Where does the next step land?</source>
        <translation>¿Dónde cae el siguiente paso?</translation>
    </message>
    <message>
        <source>The local error is measured from the true path through the start of that same step.</source>
        <translation>El error local se mide respecto de la trayectoria verdadera que pasa por el inicio de ese mismo paso.</translation>
    </message>
    <message>
        <source>That is the global error, which includes the errors of the earlier steps.</source>
        <translation>Ese es el error global, que incluye los errores de los pasos anteriores.</translation>
    </message>
    <message>
        <source>Is the error made in step 3 alone larger or smaller than the whole error after it?</source>
        <translation>El error cometido solo en el paso 3, ¿es mayor o menor que el error total tras ese paso?</translation>
    </message>
    <message>
        <source>This is the Step page. Go to step 3, and press **Next** until its last stage. What is the **local** error of that step? Give two digits.</source>
        <translation>Esta es la página Paso. Ve al paso 3 y pulsa **Siguiente** hasta su última etapa. ¿Cuál es el error **local** de ese paso? Da dos cifras significativas.</translation>
    </message>
    <message>
        <source>The error of one step</source>
        <translation>El error de un paso</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Each step&apos;s error falls by about 4. Why does the run&apos;s error not?</source>
        <translation>El error de cada paso se divide aproximadamente por 4. ¿Por qué el de la ejecución no?</translation>
    </message>
    <message>
        <source>You can type a formula into the field, such as `{h}/2`.</source>
        <translation>Puedes escribir una fórmula en el campo, como `{h}/2`.</translation>
    </message>
    <message>
        <source>Read the table under the charts.</source>
        <translation>Lee la tabla que hay bajo las gráficas.</translation>
    </message>
    <message>
        <source>By what factor will the error fall?</source>
        <translation>¿En qué factor disminuirá el error?</translation>
    </message>
    <message>
        <source>Your step is {=step} s, which is not half of {h} s.</source>
        <translation>Tu paso es de {=step} s, que no es la mitad de {h} s.</translation>
    </message>
    <message>
        <source>Make the step half as long. What is the largest error now? Give two digits.</source>
        <translation>Reduce el paso a la mitad. ¿Cuál es ahora el error máximo? Da dos cifras significativas.</translation>
    </message>
    <message>
        <source>Halve the step</source>
        <translation>La mitad del paso</translation>
    </message>
    <message>
        <source>Heun&apos;s steps cost twice as much. Why is it still cheaper?</source>
        <translation>Los pasos de Heun cuestan el doble. ¿Por qué aun así sale más barato?</translation>
    </message>
    <message>
        <source>Try Heun with 10 steps, and then with 20. By what factor does its error fall?</source>
        <translation>Prueba Heun con 10 pasos y luego con 20. ¿En qué factor disminuye su error?</translation>
    </message>
    <message>
        <source>Which will need fewer evaluations for the same error?</source>
        <translation>¿Cuál necesitará menos evaluaciones para el mismo error?</translation>
    </message>
    <message>
        <source>Use Euler or Heun.</source>
        <translation>Usa Euler o Heun.</translation>
    </message>
    <message>
        <source>Your largest error is {=error.max} m.</source>
        <translation>Tu error máximo es de {=error.max} m.</translation>
    </message>
    <message>
        <source>Your run takes {=evaluations} evaluations.</source>
        <translation>Evaluaciones de tu ejecución: {=evaluations}.</translation>
    </message>
    <message>
        <source>Heun&apos;s scheme takes an Euler step, looks at the slope there, and goes by the mean of the two. Each look is one **evaluation**.

Using Euler or Heun, get the largest error under {bound} m in at most 1000 evaluations. Waste nothing: the error must be at least 70% of that.</source>
        <translation>El método de Heun da un paso de Euler, mira allí la pendiente y avanza según la media de las dos. Cada mirada es una **evaluación**.

Con Euler o Heun, consigue un error máximo menor que {bound} m con 1000 evaluaciones como mucho. No derroches: el error debe ser al menos el 70% de esa cota.</translation>
    </message>
    <message>
        <source>A second look</source>
        <translation>Una segunda mirada</translation>
    </message>
    <message>
        <source>It converges, but each further digit costs ten times the work. Heun&apos;s costs about three times.</source>
        <translation>Converge, pero cada cifra adicional multiplica el trabajo por diez. Con Heun, aproximadamente por tres.</translation>
    </message>
    <message>
        <source>A friend says: “Just make the step tiny, and Euler is as good as anything.” What do you answer?</source>
        <translation>Un amigo te dice: «Basta con tomar un paso diminuto, y Euler es tan bueno como cualquier otro». ¿Qué le respondes?</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>Con tus propias palabras</translation>
    </message>
    <message>
        <source>One step by hand</source>
        <translation>Un paso a mano</translation>
    </message>
    <message>
        <source>The rabbit runs up the *y* axis at 1 m/s. The dog runs at {v} m/s. Euler&apos;s scheme aims at where the rabbit is **now**, and goes straight for *h* = {h} s.

The chart shows three steps. Hover over the ends of both paths to read where the animals are, and work out where the **fourth** step lands. Type it, or click it.</source>
        <translation>El conejo sube por el eje *y* a 1 m/s. El perro corre a {v} m/s. El método de Euler apunta adonde está el conejo **ahora** y avanza en línea recta durante *h* = {h} s.

La gráfica muestra tres pasos. Pasa el puntero por los extremos de ambas trayectorias para leer dónde están los animales, y calcula dónde cae el **cuarto** paso. Escríbelo, o haz clic en ese punto.</translation>
    </message>
</context>
<context>
    <name>02-find-the-order</name>
    <message>
        <source>A scheme has order *p* if its error falls as the step to the power *p*. You will:

- measure an order from a log–log plot;
- meet two ways in which a measurement can mislead;
- use an order to buy accuracy cheaply.</source>
        <translation>Un método tiene orden *p* si su error disminuye como el paso elevado a *p*. Vas a:

- medir un orden en una gráfica log–log;
- conocer dos maneras en que una medición puede engañar;
- usar el orden para ganar precisión a bajo costo.</translation>
    </message>
    <message>
        <source>Measured orders are never whole numbers, so the textbook&apos;s figure earns nothing here. A student who reads a spoilt measurement correctly keeps most of the marks, and is told what spoilt it. Discuss why the capture is a bad place to measure.</source>
        <translation>Los órdenes medidos nunca son enteros, así que el valor teórico no da puntos aquí. Quien lee bien una medición viciada conserva la mayor parte de los puntos, y se le dice qué la vició. Conviene discutir por qué la captura es un mal lugar para medir.</translation>
    </message>
    <message>
        <source>Why is the ratio not exactly 4?</source>
        <translation>¿Por qué el cociente no es exactamente 4?</translation>
    </message>
    <message>
        <source>Divide the larger error by the smaller.</source>
        <translation>Divide el error mayor por el menor.</translation>
    </message>
    <message>
        <source>Each step is half of the one before. What ratio do you expect of a second-order scheme?</source>
        <translation>Cada paso es la mitad del anterior. ¿Qué cociente esperas de un método de segundo orden?</translation>
    </message>
    <message>
        <source>The chart shows Heun&apos;s error at *t* = {early} s against the step. The order is the slope of that line.

Hover over the two points with the **longest** steps, and take the ratio of their errors. What is it? Give three digits.</source>
        <translation>La gráfica muestra el error de Heun en *t* = {early} s en función del paso. El orden es la pendiente de esa recta.

Pasa el puntero por los dos puntos de pasos **más largos** y calcula el cociente de sus errores. ¿Cuánto vale? Da tres cifras significativas.</translation>
    </message>
    <message>
        <source>Errors on a log–log plot</source>
        <translation>Errores en una gráfica log–log</translation>
    </message>
    <message>
        <source>What happens to the dog&apos;s direction at the moment of capture?</source>
        <translation>¿Qué le ocurre a la dirección del perro en el instante de la captura?</translation>
    </message>
    <message>
        <source>Read the sentence under the chart.</source>
        <translation>Lee la frase que hay bajo la gráfica.</translation>
    </message>
    <message>
        <source>The theory of order needs a smooth solution. Measure well before the capture.</source>
        <translation>La teoría del orden exige una solución suave. Mide bastante antes de la captura.</translation>
    </message>
    <message>
        <source>What order will the study show?</source>
        <translation>¿Qué orden mostrará el estudio?</translation>
    </message>
    <message>
        <source>You measured at the moment of capture, t = {=at} s.</source>
        <translation>Mediste en el instante de la captura, t = {=at} s.</translation>
    </message>
    <message>
        <source>Something else spoils this measurement.</source>
        <translation>Hay otra cosa que vicia esta medición.</translation>
    </message>
    <message>
        <source>Measure the order of Runge–Kutta 4 on your chase. The study is set up as a hurried colleague left it. Put it right, using the fields over the chart, and give the **fitted** order to two decimals.</source>
        <translation>Mide el orden de Runge–Kutta 4 en tu persecución. El estudio está tal como lo dejó un colega con prisa. Corrígelo con los campos que hay sobre la gráfica y da el orden **estimado** con dos decimales.</translation>
    </message>
    <message>
        <source>Runge–Kutta 4, measured well</source>
        <translation>Runge–Kutta 4, bien medido</translation>
    </message>
    <message>
        <source>What sets the level of the flat part?</source>
        <translation>¿Qué determina el nivel de la parte plana?</translation>
    </message>
    <message>
        <source>A double has about 16 digits.</source>
        <translation>Un número de doble precisión tiene unas 16 cifras.</translation>
    </message>
    <message>
        <source>Keep the errors well above 10⁻¹³. Hover over a point to read it.</source>
        <translation>Mantén los errores muy por encima de 10⁻¹³. Pasa el puntero por un punto para leerlo.</translation>
    </message>
    <message>
        <source>Can an error go on falling for ever?</source>
        <translation>¿Puede un error seguir disminuyendo para siempre?</translation>
    </message>
    <message>
        <source>These steps do not show the order.</source>
        <translation>Estos pasos no muestran el orden.</translation>
    </message>
    <message>
        <source>Use at least three numbers of steps.</source>
        <translation>Usa al menos tres números de pasos.</translation>
    </message>
    <message>
        <source>The colleague now uses thousands of steps, and the line is flat. Choose numbers of steps that show the true order, at least three of them. What is the error at the **fewest** steps that you chose? Give two digits.</source>
        <translation>Ahora el colega usa miles de pasos, y la línea es plana. Elige al menos tres números de pasos que muestren el orden verdadero. ¿Cuál es el error con el **menor** número de pasos que elegiste? Da dos cifras significativas.</translation>
    </message>
    <message>
        <source>Too much of a good thing</source>
        <translation>Todo exceso es malo</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>How did you use the order to choose the number of steps?</source>
        <translation>¿Cómo usaste el orden para elegir el número de pasos?</translation>
    </message>
    <message>
        <source>Try a scheme of order 4 with 10 steps.</source>
        <translation>Prueba un método de orden 4 con 10 pasos.</translation>
    </message>
    <message>
        <source>Euler&apos;s error with 200 evaluations is about 10⁻³ m. How many would it need?</source>
        <translation>El error de Euler con 200 evaluaciones es de unos 10⁻³ m. ¿Cuántas necesitaría?</translation>
    </message>
    <message>
        <source>Choose a scheme with fixed steps.</source>
        <translation>Elige un método de paso fijo.</translation>
    </message>
    <message>
        <source>Your largest error is {=error.max} m.</source>
        <translation>Tu error máximo es de {=error.max} m.</translation>
    </message>
    <message>
        <source>Your run takes {=evaluations} evaluations.</source>
        <translation>Evaluaciones de tu ejecución: {=evaluations}.</translation>
    </message>
    <message>
        <source>Choose a scheme with fixed steps, and their number, so that the largest error up to *t* = {early} s is under 10⁻⁶ m, in at most 200 evaluations. Waste nothing: the error must be no smaller than 5×10⁻⁷ m.</source>
        <translation>Elige un método de paso fijo y el número de pasos de modo que el error máximo hasta *t* = {early} s sea menor que 10⁻⁶ m, con 200 evaluaciones como mucho. No derroches: el error no debe ser menor que 5×10⁻⁷ m.</translation>
    </message>
    <message>
        <source>Spend it wisely</source>
        <translation>Gasta con criterio</translation>
    </message>
    <message>
        <source>Find the order</source>
        <translation>Halla el orden</translation>
    </message>
    <message>
        <source>To divide the error of such a scheme by *k*, multiply the steps by the fourth root of *k*.</source>
        <translation>Para dividir por *k* el error de un método así, multiplica el número de pasos por la raíz cuarta de *k*.</translation>
    </message>
</context>
<context>
    <name>03-bad-start</name>
    <message>
        <source>A starter of order q leaves a global error of order q + 1, since it takes a fixed number of steps. So Euler is enough for Adams–Bashforth 2, and costs Adams–Bashforth 4 two orders. Students tend to expect order 1.</source>
        <translation>Un arranque de orden q deja un error global de orden q + 1, pues da un número fijo de pasos. Por eso Euler basta para Adams–Bashforth 2 y le quita dos órdenes a Adams–Bashforth 4. Los estudiantes suelen esperar orden 1.</translation>
    </message>
    <message>
        <source>The scheme has order 2 with one evaluation a step. What does it use in place of a second one?</source>
        <translation>El método tiene orden 2 con una evaluación por paso. ¿Qué usa en lugar de la segunda?</translation>
    </message>
    <message>
        <source>That is where the dog ends up. How far did it move?</source>
        <translation>Ahí es donde termina el perro. ¿Cuánto se desplazó?</translation>
    </message>
    <message>
        <source>Why might it help to subtract some of the older slope?</source>
        <translation>¿Por qué podría ayudar restar una parte de la pendiente anterior?</translation>
    </message>
    <message>
        <source>A step that remembers</source>
        <translation>Un paso con memoria</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Look at the error chart. Why does the error not go away after the start?</source>
        <translation>Mira la gráfica del error. ¿Por qué el error no desaparece después del arranque?</translation>
    </message>
    <message>
        <source>Only 3 of the {n} steps change. By what factor will the error grow?</source>
        <translation>Solo cambian 3 de los {n} pasos. ¿En qué factor crecerá el error?</translation>
    </message>
    <message>
        <source>Your starter is not Euler.</source>
        <translation>Tu arranque no es Euler.</translation>
    </message>
    <message>
        <source>Adams–Bashforth 4 needs three steps from its starter. Note the largest error with Runge–Kutta 4 as the starter. Then change the starter to Euler. What is the largest error now? Give two digits.</source>
        <translation>Adams–Bashforth 4 necesita tres pasos de arranque. Anota el error máximo con Runge–Kutta 4 como arranque. Después cambia el arranque a Euler. ¿Cuál es ahora el error máximo? Da dos cifras significativas.</translation>
    </message>
    <message>
        <source>Three Euler steps</source>
        <translation>Tres pasos de Euler</translation>
    </message>
    <message>
        <source>two less</source>
        <translation>dos unidades menor</translation>
    </message>
    <message>
        <source>one less</source>
        <translation>una unidad menor</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>el mismo</translation>
    </message>
    <message>
        <source>Euler has order 1. What order will the whole run have?</source>
        <translation>Euler tiene orden 1. ¿Qué orden tendrá la ejecución completa?</translation>
    </message>
    <message>
        <source>What order is left?</source>
        <translation>¿Qué orden queda?</translation>
    </message>
    <message>
        <source>State a rule for the order that a starter needs.</source>
        <translation>Enuncia una regla para el orden que necesita el arranque.</translation>
    </message>
    <message>
        <source>Must the starter have order 3 too?</source>
        <translation>¿El arranque también debe tener orden 3?</translation>
    </message>
    <message>
        <source>Your fitted order is {=order}.</source>
        <translation>Tu orden estimado es {=order}.</translation>
    </message>
    <message>
        <source>A starter of lower order than {=starter.order} will do.</source>
        <translation>Basta un arranque de orden menor que {=starter.order}.</translation>
    </message>
    <message>
        <source>Good enough</source>
        <translation>Lo justo</translation>
    </message>
    <message>
        <source>A bad start</source>
        <translation>Un mal arranque</translation>
    </message>
    <message>
        <source>A **multistep** scheme reuses the slopes of earlier steps, so each new step is cheap. At the start there are no earlier steps, and another scheme, the **starter**, must supply them. This lab goes on with the dog and rabbit of the first two. You will:

- follow one multistep step;
- see three poor steps spoil all the good ones;
- find how good a starter has to be.</source>
        <translation>Un método **multipaso** reutiliza las pendientes de pasos anteriores, por lo que cada paso nuevo es barato. Al principio no hay pasos anteriores, y debe darlos otro método, el de **arranque**. Esta práctica sigue con el perro y el conejo de las dos primeras. Vas a:

- seguir un paso de un método multipaso;
- ver cómo tres pasos malos estropean todos los buenos;
- averiguar qué calidad necesita el arranque.</translation>
    </message>
    <message>
        <source>The panel on the right has this step&apos;s numbers, as pairs of coordinates.</source>
        <translation>El panel de la derecha tiene los números de este paso, como pares de coordenadas.</translation>
    </message>
    <message>
        <source>Subtract the old second coordinate from the new.</source>
        <translation>Resta de la nueva segunda coordenada la anterior.</translation>
    </message>
    <message>
        <source>A slope *f* is the dog&apos;s velocity. In a step of length *h*, Adams–Bashforth 2 moves by *h* times a blend: 3/2 of the present slope minus 1/2 of the one before.

Go through step 3 with **Next**. How far does the dog move upwards, in its second coordinate, in that step? Give three digits.</source>
        <translation>Una pendiente *f* es la velocidad del perro. En un paso de longitud *h*, Adams–Bashforth 2 avanza *h* por una mezcla: 3/2 de la pendiente actual menos 1/2 de la anterior.

Recorre el paso 3 con **Siguiente**. ¿Cuánto sube el perro, en su segunda coordenada, en ese paso? Da tres cifras significativas.</translation>
    </message>
    <message>
        <source>one more</source>
        <translation>uno más</translation>
    </message>
    <message>
        <source>Euler&apos;s error in one step goes as *h*². How many Euler steps are there as *h* shrinks? So which Adams–Bashforth schemes lose order, and which does not?</source>
        <translation>El error de Euler en un paso va como *h*². ¿Cuántos pasos de Euler hay al reducir *h*? Entonces, ¿qué métodos de Adams–Bashforth pierden orden, y cuál no?</translation>
    </message>
    <message>
        <source>The list of starters gives the order of each. Try them from the lowest up.</source>
        <translation>La lista de métodos de arranque da el orden de cada uno. Pruébalos de menor a mayor.</translation>
    </message>
    <message>
        <source>Find the starter of **lowest order** with which Adams–Bashforth 3 keeps its order of 3. With it, what is the error at the longest step *h*, the point furthest right? Hover over it, or press F6 and PageDown, and give two digits.</source>
        <translation>Halla el arranque de **menor orden** con el que Adams–Bashforth 3 conserva su orden 3. Con él, ¿cuál es el error con el paso *h* más largo, el punto más a la derecha? Pasa el puntero por encima, o pulsa F6 y AvPág, y da dos cifras significativas.</translation>
    </message>
    <message>
        <source>Start Adams–Bashforth {k} with Euler, and look at the fitted order. How does it compare with its textbook order of {k}?</source>
        <translation>Arranca Adams–Bashforth {k} con Euler y mira el orden ajustado. ¿Cómo es frente a su orden teórico de {k}?</translation>
    </message>
</context>
<context>
    <name>04-missed-raptor</name>
    <message>
        <source>Three raptors chase you, and all are faster than you. A simple program says that you get away. You will:

- make a correct integration give a wrong answer;
- find out why a shorter step does not reliably mend it;
- see how an event is located properly.</source>
        <translation>Te persiguen tres raptores, todos más rápidos que tú. Un programa sencillo dice que escapas. Vas a:

- hacer que una integración correcta dé una respuesta errónea;
- averiguar por qué un paso más corto no siempre lo arregla;
- ver cómo se localiza bien un evento.</translation>
    </message>
    <message>
        <source>The integration is sound throughout: only the test for capture fails. A hit at step ends is luck unless a step&apos;s relative move is below the disc&apos;s diameter. Ask who would have trusted the escape if it had been plausible.</source>
        <translation>La integración es correcta en todo momento: solo falla la comprobación de la captura. Acertar al final de un paso es cuestión de suerte, salvo que el desplazamiento relativo en un paso sea menor que el diámetro del disco. Pregunta quién se habría creído la huida si hubiera sido verosímil.</translation>
    </message>
    <message>
        <source>Look at the error chart. Is the integration to blame?</source>
        <translation>Mira la gráfica del error. ¿Es culpa de la integración?</translation>
    </message>
    <message>
        <source>Type a radius such as `1e-5`.</source>
        <translation>Escribe un radio como `1e-5`.</translation>
    </message>
    <message>
        <source>The table has a row for the exact solution.</source>
        <translation>La tabla tiene una fila para la solución exacta.</translation>
    </message>
    <message>
        <source>Can a smaller capture radius let you get away from faster animals?</source>
        <translation>¿Puede un radio de captura menor permitirte escapar de animales más rápidos?</translation>
    </message>
    <message>
        <source>With a radius of {=set.capture_radius} m, your run still finds a capture.</source>
        <translation>Con un radio de {=set.capture_radius} m, tu ejecución todavía encuentra una captura.</translation>
    </message>
    <message>
        <source>The program takes an Euler step, tests whether a raptor is within the capture radius, and repeats. Shrink the radius until the run misses the capture. When does the capture **truly** happen, for your radius? Give four digits.</source>
        <translation>El programa da un paso de Euler, comprueba si hay algún raptor dentro del radio de captura, y repite. Reduce el radio hasta que la ejecución pase por alto la captura. ¿Cuándo ocurre **realmente** la captura con tu radio? Da cuatro cifras significativas.</translation>
    </message>
    <message>
        <source>A lucky escape</source>
        <translation>Una huida con suerte</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Zoom in on the place where the raptor reaches you. What does it do afterwards?</source>
        <translation>Amplía el lugar donde el raptor te alcanza. ¿Qué hace después?</translation>
    </message>
    <message>
        <source>The gap closes at the difference of the two speeds.</source>
        <translation>La separación disminuye al ritmo de la diferencia de las dos velocidades.</translation>
    </message>
    <message>
        <source>That is the raptor&apos;s own move. You move too.</source>
        <translation>Eso es lo que se desplaza el raptor. Tú también te mueves.</translation>
    </message>
    <message>
        <source>How does that compare with a capture radius of 0.01 mm?</source>
        <translation>¿Cómo es eso comparado con un radio de captura de 0.01 mm?</translation>
    </message>
    <message>
        <source>The wounded raptor runs at 10 m/s, and at the end it is straight behind you. You run at {u} m/s, and there are {n} steps in 4 s. By how much does the gap change in one such step? Give three digits.</source>
        <translation>El raptor herido corre a 10 m/s y al final está justo detrás de ti. Tú corres a {u} m/s, y hay {n} pasos en 4 s. ¿Cuánto cambia la separación en uno de esos pasos? Da tres cifras significativas.</translation>
    </message>
    <message>
        <source>How long is a step?</source>
        <translation>¿Cuánto mide un paso?</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>What is the dotted stretch at the end of the path, and where does the remaining error come from?</source>
        <translation>¿Qué es el tramo punteado al final de la trayectoria, y de dónde viene el error que queda?</translation>
    </message>
    <message>
        <source>Without a shorter step, can the capture be found at all?</source>
        <translation>¿Se puede encontrar la captura sin acortar el paso?</translation>
    </message>
    <message>
        <source>Your run does not locate the capture.</source>
        <translation>Tu ejecución no localiza la captura.</translation>
    </message>
    <message>
        <source>Keep the radius of 0.01 mm and the same steps. Change how capture is found, so that the run finds it. By how much is its time off? Give two digits.</source>
        <translation>Mantén el radio de 0.01 mm y los mismos pasos. Cambia la forma de detectar la captura para que la ejecución la encuentre. ¿Cuál es el error del tiempo de captura? Da dos cifras significativas.</translation>
    </message>
    <message>
        <source>Locate it</source>
        <translation>Localízala</translation>
    </message>
    <message>
        <source>You need both a located capture and a scheme of high order.</source>
        <translation>Necesitas a la vez una captura localizada y un método de orden alto.</translation>
    </message>
    <message>
        <source>Which matters more now: the scheme, or the way capture is found?</source>
        <translation>¿Qué importa más ahora: el método o la forma de detectar la captura?</translation>
    </message>
    <message>
        <source>Your run does not give the time to 10⁻⁶ s.</source>
        <translation>Tu ejecución no da el tiempo con una precisión de 10⁻⁶ s.</translation>
    </message>
    <message>
        <source>Your run takes {=evaluations} evaluations.</source>
        <translation>Evaluaciones de tu ejecución: {=evaluations}.</translation>
    </message>
    <message>
        <source>Six digits, cheaply</source>
        <translation>Seis cifras a bajo costo</translation>
    </message>
    <message>
        <source>The raptor that missed</source>
        <translation>El raptor que falló</translation>
    </message>
    <message>
        <source>Get the time of capture right to 10⁻⁶ s, in at most 1000 evaluations. What time does your run give? Copy it from the table.</source>
        <translation>Obtén el tiempo de captura con una precisión de 10⁻⁶ s, con 1000 evaluaciones como mucho. ¿Qué tiempo da tu ejecución? Cópialo de la tabla.</translation>
    </message>
</context>
<context>
    <name>05-which-way</name>
    <message>
        <source>Three raptors stand around you, and one is wounded. You cannot escape, but you can choose how long you live. You will:

- sweep a setting to see a whole family of runs;
- find an optimum that lies at a corner;
- check it against a formula.</source>
        <translation>Te rodean tres raptores, y uno está herido. No puedes escapar, pero sí elegir cuánto vives. Vas a:

- hacer un barrido de un ajuste para ver toda una familia de ejecuciones;
- hallar un óptimo que está en un punto anguloso;
- comprobarlo con una fórmula.</translation>
    </message>
    <message>
        <source>With radius 0, a raptor at distance D and bearing β catches you at D(v − u cos(θ − β))/(v² − u²). Survival is the least of three such times, so its maximum is where two tie. A method that looks for a zero derivative fails there.</source>
        <translation>Con radio 0, un raptor a distancia D y en la dirección β te atrapa en D(v − u cos(θ − β))/(v² − u²). La supervivencia es el menor de tres tiempos así, de modo que su máximo está donde dos empatan. Un método que busque una derivada nula falla ahí.</translation>
    </message>
    <message>
        <source>Which formula gives this time?</source>
        <translation>¿Qué fórmula da este tiempo?</translation>
    </message>
    <message>
        <source>Drag the blue arrow, or type the angle. The wounded raptor is on the *x* axis.</source>
        <translation>Arrastra la flecha azul o escribe el ángulo. El raptor herido está en el eje *x*.</translation>
    </message>
    <message>
        <source>The wounded raptor makes {slow} m/s and you make {u} m/s. It is {D} m away. How long will you last?</source>
        <translation>El raptor herido corre a {slow} m/s y tú a {u} m/s. Está a {D} m. ¿Cuánto durarás?</translation>
    </message>
    <message>
        <source>Your heading is {=set.heading*180/pi}°.</source>
        <translation>Tu rumbo es {=set.heading*180/pi}°.</translation>
    </message>
    <message>
        <source>Set the heading so that you run straight at the wounded raptor. How long do you last? Give four digits.</source>
        <translation>Fija el rumbo para correr directo hacia el raptor herido. ¿Cuánto duras? Da cuatro cifras significativas.</translation>
    </message>
    <message>
        <source>Straight at it</source>
        <translation>Directo hacia él</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Would you turn a little towards the wounded raptor, or away? Why?</source>
        <translation>¿Girarías un poco hacia el raptor herido o hacia el otro lado? ¿Por qué?</translation>
    </message>
    <message>
        <source>A cross marks the capture. Zoom in with the wheel.</source>
        <translation>Una cruz marca la captura. Amplía con la rueda.</translation>
    </message>
    <message>
        <source>Which raptor gets there first?</source>
        <translation>¿Qué raptor llega primero?</translation>
    </message>
    <message>
        <source>Now you run midway between the wounded raptor and a healthy one. Mark the place where you are caught.</source>
        <translation>Ahora corres justo entre el raptor herido y uno sano. Marca el lugar donde te atrapan.</translation>
    </message>
    <message>
        <source>Where it ends</source>
        <translation>Dónde termina</translation>
    </message>
    <message>
        <source>Why does the curve have a corner at its best point?</source>
        <translation>¿Por qué el mejor punto de la curva es un punto anguloso?</translation>
    </message>
    <message>
        <source>Search from `0deg` to `180deg`.</source>
        <translation>Busca de `0deg` a `180deg`.</translation>
    </message>
    <message>
        <source>That is in radians.</source>
        <translation>Eso está en radianes.</translation>
    </message>
    <message>
        <source>Is it best to run at the wounded raptor, midway between two, or somewhere else?</source>
        <translation>¿Es mejor correr hacia el raptor herido, justo entre dos, o en otra dirección?</translation>
    </message>
    <message>
        <source>Your range does not hold the best heading.</source>
        <translation>Tu intervalo no contiene el mejor rumbo.</translation>
    </message>
    <message>
        <source>The Optimise page tries every heading in a range. The range that is set misses the best one. Widen it, and give the best heading above 0°, in degrees, to one decimal.</source>
        <translation>La página Optimizar prueba todos los rumbos de un intervalo. El intervalo actual deja fuera el mejor. Amplíalo y da el mejor rumbo mayor que 0°, en grados, con un decimal.</translation>
    </message>
    <message>
        <source>The best heading</source>
        <translation>El mejor rumbo</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Near a smooth maximum, a small error in the heading hardly matters. Is that so here?</source>
        <translation>Cerca de un máximo suave, un pequeño error en el rumbo apenas importa. ¿Ocurre eso aquí?</translation>
    </message>
    <message>
        <source>Use your answer to the task before, or click the large dot on the Optimise page.</source>
        <translation>Usa tu respuesta a la tarea anterior, o haz clic en el punto grande de la página Optimizar.</translation>
    </message>
    <message>
        <source>How much does one degree cost you, near the best heading?</source>
        <translation>¿Cuánto te cuesta un grado cerca del mejor rumbo?</translation>
    </message>
    <message>
        <source>At the best heading two raptors arrive together. Set the heading so that you survive within 0.2% of the longest possible time.</source>
        <translation>Con el mejor rumbo, dos raptores llegan a la vez. Fija el rumbo para que tu supervivencia quede a menos de un 0.2% del mayor tiempo posible.</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Un empate</translation>
    </message>
    <message>
        <source>Which way to run</source>
        <translation>Hacia dónde correr</translation>
    </message>
    <message>
        <source>You last {=t} s on a heading of {=set.heading*180/pi}°, and could last longer. Type degrees as 40deg.</source>
        <translation>Con un rumbo de {=set.heading*180/pi}° duras {=t} s, y podrías durar más. Escribe los grados como 40deg.</translation>
    </message>
</context>
<context>
    <name>06-milne</name>
    <message>
        <source>Milne&apos;s scheme has order 4, costs two evaluations a step, and was once the standard. You will:

- see it win on a short run and fail on a long one;
- measure the growth of a false solution;
- find the cure, which is not a shorter step.</source>
        <translation>El método de Milne tiene orden 4, cuesta dos evaluaciones por paso y en su día fue el habitual. Vas a:

- verlo ganar en una ejecución corta y fallar en una larga;
- medir el crecimiento de una solución espuria;
- encontrar el remedio, que no es un paso más corto.</translation>
    </message>
    <message>
        <source>Simpson&apos;s corrector has a second root near −(1 + |hλ|/3). It grows at a rate in time that does not depend on h, so a shorter step only delays it. Hamming gave up a little accuracy to move that root inside the unit circle.</source>
        <translation>El corrector de Simpson tiene una segunda raíz cerca de −(1 + |hλ|/3). Su ritmo de crecimiento en el tiempo no depende de h, así que un paso más corto solo lo retrasa. Hamming renunció a un poco de precisión para llevar esa raíz al interior del círculo unidad.</translation>
    </message>
    <message>
        <source>A short run</source>
        <translation>Una ejecución corta</translation>
    </message>
    <message>
        <source>The solution decays. Will the error decay with it?</source>
        <translation>La solución decae. ¿Decaerá el error con ella?</translation>
    </message>
    <message>
        <source>Your run ends at {=set.t_end}.</source>
        <translation>Tu ejecución termina en {=set.t_end}.</translation>
    </message>
    <message>
        <source>Run on to *t* = {long}. The true solution is then all but zero. What is Milne&apos;s **final** error? Give two digits.</source>
        <translation>Continúa hasta *t* = {long}. La solución verdadera es entonces casi nula. ¿Cuál es el error **final** de Milne? Da dos cifras significativas.</translation>
    </message>
    <message>
        <source>A long run</source>
        <translation>Una ejecución larga</translation>
    </message>
    <message>
        <source>Compare the factor with exp(5 × {k}/3). What does a shorter step change, and what does it not?</source>
        <translation>Compara el factor con exp(5 × {k}/3). ¿Qué cambia con un paso más corto y qué no?</translation>
    </message>
    <message>
        <source>The second run stops at the earlier time, so the table has both final errors.</source>
        <translation>La segunda ejecución se detiene en el instante anterior, así que la tabla tiene los dos errores finales.</translation>
    </message>
    <message>
        <source>Will a shorter step stop the growth?</source>
        <translation>¿Detendrá el crecimiento un paso más corto?</translation>
    </message>
    <message>
        <source>Your step is {=step}.</source>
        <translation>Tu paso es {=step}.</translation>
    </message>
    <message>
        <source>Stopped earlier</source>
        <translation>Detenida antes</translation>
    </message>
    <message>
        <source>Does a shorter step cure it?</source>
        <translation>¿Lo remedia un paso más corto?</translation>
    </message>
    <message>
        <source>Open the Stability page with Milne, and then with your scheme. What differs near the origin?</source>
        <translation>Abre la página Estabilidad con Milne y luego con tu método. ¿Qué cambia cerca del origen?</translation>
    </message>
    <message>
        <source>Hamming changed only Milne&apos;s corrector. What could he have been aiming at?</source>
        <translation>Hamming cambió solo el corrector de Milne. ¿Qué pretendería?</translation>
    </message>
    <message>
        <source>Choose a multistep scheme of order 4 or more.</source>
        <translation>Elige un método multipaso de orden 4 o más.</translation>
    </message>
    <message>
        <source>Your final error is {=error.final}.</source>
        <translation>Tu error final es {=error.final}.</translation>
    </message>
    <message>
        <source>Keep the step. Find a **multistep** scheme of order 4 or more whose final error is below 10⁻¹². What is its **largest** error? Give two digits.</source>
        <translation>Mantén el paso. Halla un método **multipaso** de orden 4 o más cuyo error final sea menor que 10⁻¹². ¿Cuál es su error **máximo**? Da dos cifras significativas.</translation>
    </message>
    <message>
        <source>The cure</source>
        <translation>El remedio</translation>
    </message>
    <message>
        <source>Milne&apos;s hidden oscillation</source>
        <translation>La oscilación oculta de Milne</translation>
    </message>
    <message>
        <source>Milne&apos;s order is 4 and the other&apos;s is 2. How many times smaller will its error be?</source>
        <translation>El orden de Milne es 4 y el del otro es 2. ¿Cuántas veces menor será su error?</translation>
    </message>
    <message>
        <source>The equation is *y*′ = −{k} *y*, whose solution decays. Both schemes take the same steps. How many times smaller is Milne&apos;s largest error than that of Adams–Bashforth 2? Hover over the top of each error curve, and give three digits.</source>
        <translation>La ecuación es *y*′ = −{k} *y*, cuya solución decae. Ambos métodos dan los mismos pasos. ¿Cuántas veces menor es el error máximo de Milne que el de Adams–Bashforth 2? Pasa el puntero por lo más alto de cada curva de error, y da tres cifras significativas.</translation>
    </message>
    <message>
        <source>Look at the end of the left chart. What does Milne&apos;s solution do from one step to the next?</source>
        <translation>Mira el final de la gráfica izquierda. ¿Qué hace la solución de Milne de un paso al siguiente?</translation>
    </message>
    <message>
        <source>Make the step at least four times shorter. By what factor does the error grow between *t* = {earlier} and *t* = {long}? Give two digits.</source>
        <translation>Haz el paso al menos cuatro veces más corto. ¿En qué factor crece el error entre *t* = {earlier} y *t* = {long}? Da dos cifras significativas.</translation>
    </message>
</context>
<context>
    <name>07-stiffness</name>
    <message>
        <source>Some equations have a smooth solution, and yet force an ordinary scheme to take tiny steps. They are **stiff**. You will:

- find the step at which an explicit scheme blows up;
- connect it with the scheme&apos;s stability region;
- take long steps with an implicit scheme.</source>
        <translation>Algunas ecuaciones tienen una solución suave y, sin embargo, obligan a un método corriente a dar pasos diminutos. Son **rígidas**. Vas a:

- hallar el paso con el que un método explícito se dispara;
- relacionarlo con la región de estabilidad del método;
- dar pasos largos con un método implícito.</translation>
    </message>
    <message>
        <source>The equation is Prothero and Robinson&apos;s, with solution cos t and eigenvalue −k. Euler needs hk &lt; 2, and Runge–Kutta 4 hk &lt; 2.785. The last task starts off the slow solution, where the trapezoid rule rings and backward Euler does not.</source>
        <translation>La ecuación es la de Prothero y Robinson, con solución cos t y valor propio −k. Euler necesita hk &lt; 2, y Runge–Kutta 4, hk &lt; 2.785. La última tarea parte fuera de la solución lenta, donde la regla del trapecio oscila y Euler implícito no.</translation>
    </message>
    <message>
        <source>Each step multiplies an error by 1 − {k} *h*. When does that make it grow?</source>
        <translation>Cada paso multiplica un error por 1 − {k} *h*. ¿Cuándo lo hace crecer?</translation>
    </message>
    <message>
        <source>The Stability page shows where *h*λ lies.</source>
        <translation>La página Estabilidad muestra dónde está *h*λ.</translation>
    </message>
    <message>
        <source>How many straight pieces does it take to draw cos *t* up to *t* = 2? How many will Euler need?</source>
        <translation>¿Cuántos segmentos rectos hacen falta para dibujar cos *t* hasta *t* = 2? ¿Cuántos necesitará Euler?</translation>
    </message>
    <message>
        <source>With {=steps} steps, the error is not under 0.01.</source>
        <translation>Con {=steps} pasos, el error no es menor que 0.01.</translation>
    </message>
    <message>
        <source>It can be done in fewer than {=steps} steps.</source>
        <translation>Se puede lograr con menos de {=steps} pasos.</translation>
    </message>
    <message>
        <source>The equation is *y*′ = −{k} (*y* − cos *t*) − sin *t*. After a sudden fall, the solution is just cos *t*.

Use as few Euler steps as you can while the final error stays under 0.01. You must be within 5% of the fewest.</source>
        <translation>La ecuación es *y*′ = −{k} (*y* − cos *t*) − sin *t*. Tras una caída brusca, la solución es simplemente cos *t*.

Usa tan pocos pasos de Euler como puedas sin que el error final llegue a 0.01. Debes quedar a menos de un 5% del mínimo.</translation>
    </message>
    <message>
        <source>The edge</source>
        <translation>Al límite</translation>
    </message>
    <message>
        <source>Which of the two gets to the end in fewer evaluations?</source>
        <translation>¿Cuál de los dos llega al final con menos evaluaciones?</translation>
    </message>
    <message>
        <source>The eigenvalue is λ = −{k}, and *h*λ must be inside the region.</source>
        <translation>El valor propio es λ = −{k}, y *h*λ debe estar dentro de la región.</translation>
    </message>
    <message>
        <source>That is the limit on hλ. What is the limit on h?</source>
        <translation>Ese es el límite de hλ. ¿Cuál es el límite de h?</translation>
    </message>
    <message>
        <source>It costs four times as much as Euler. Will its steps be four times as long?</source>
        <translation>Cuesta cuatro veces lo que Euler. ¿Serán sus pasos cuatro veces más largos?</translation>
    </message>
    <message>
        <source>Your scheme is not Runge–Kutta 4.</source>
        <translation>Tu método no es Runge–Kutta 4.</translation>
    </message>
    <message>
        <source>Change to Runge–Kutta 4. Read from the table where its region ends on the negative real axis. What is the longest stable step for your equation? Give three digits.</source>
        <translation>Cambia a Runge–Kutta 4. Lee en la tabla dónde termina su región en el semieje real negativo. ¿Cuál es el paso estable más largo para tu ecuación? Da tres cifras significativas.</translation>
    </message>
    <message>
        <source>Does a higher order help?</source>
        <translation>¿Ayuda un orden más alto?</translation>
    </message>
    <message>
        <source>What does an implicit step cost that an explicit one does not? Look at it on the Step page.</source>
        <translation>¿Qué costo tiene un paso implícito que no tiene uno explícito? Míralo en la página Paso.</translation>
    </message>
    <message>
        <source>Try backward Euler.</source>
        <translation>Prueba Euler implícito.</translation>
    </message>
    <message>
        <source>An implicit scheme uses the slope at the **end** of the step. Why might that help?</source>
        <translation>Un método implícito usa la pendiente al **final** del paso. ¿Por qué podría ayudar eso?</translation>
    </message>
    <message>
        <source>Choose a scheme with fixed steps.</source>
        <translation>Elige un método de paso fijo.</translation>
    </message>
    <message>
        <source>Your final error is not under 0.001.</source>
        <translation>Tu error final no es menor que 0.001.</translation>
    </message>
    <message>
        <source>There are now only {n} steps. Find a scheme whose final error is under 0.001. What is that error? Give two digits.</source>
        <translation>Ahora hay solo {n} pasos. Halla un método cuyo error final sea menor que 0.001. ¿Cuál es ese error? Da dos cifras significativas.</translation>
    </message>
    <message>
        <source>Long steps</source>
        <translation>Pasos largos</translation>
    </message>
    <message>
        <source>For a long step it multiplies an error by nearly −1. How does that show in the chart?</source>
        <translation>Con un paso largo, multiplica un error por casi −1. ¿Cómo se ve eso en la gráfica?</translation>
    </message>
    <message>
        <source>Will it beat backward Euler, whose order is 1?</source>
        <translation>¿Superará a Euler implícito, cuyo orden es 1?</translation>
    </message>
    <message>
        <source>Your scheme is not the trapezoid rule.</source>
        <translation>Tu método no es la regla del trapecio.</translation>
    </message>
    <message>
        <source>The trapezoid rule is stable for any step, and has order 2. Choose it. What is its final error? Give two digits.</source>
        <translation>La regla del trapecio es estable con cualquier paso y tiene orden 2. Elígela. ¿Cuál es su error final? Da dos cifras significativas.</translation>
    </message>
    <message>
        <source>Stable is not enough</source>
        <translation>No basta con ser estable</translation>
    </message>
    <message>
        <source>Stiffness and implicit schemes</source>
        <translation>Rigidez y métodos implícitos</translation>
    </message>
    <message>
        <source>Halve the number of steps until it blows up, and then close in.</source>
        <translation>Reduce a la mitad el número de pasos hasta que se dispare, y luego afina.</translation>
    </message>
</context>
<context>
    <name>08-own-scheme</name>
    <message>
        <source>A scheme is only a table of numbers, and conditions on those numbers give it its order. You will:

- solve the conditions for a Runge–Kutta scheme of order 2;
- do the same for a multistep scheme;
- build one that has a high order and is useless.</source>
        <translation>Un método no es más que una tabla de números, y ciertas condiciones sobre ellos le dan su orden. Vas a:

- resolver las condiciones de un método de Runge–Kutta de orden 2;
- hacer lo mismo con un método multipaso;
- construir uno que tiene orden alto y no sirve para nada.</translation>
    </message>
    <message>
        <source>Two stages have order 2 if b₂ = 1/(2c₂) and b₁ = 1 − b₂. The two-step family y[n+1] = (1 − a) y[n] + a y[n−1] + h (β₀ f[n] + β₁ f[n−1]) has order 2 if β₁ = (a − 1)/2 and β₀ = (3 + a)/2. At a = 5 it has order 3 and a root at −5: Dahlquist&apos;s example.</source>
        <translation>Con dos etapas el orden es 2 si b₂ = 1/(2c₂) y b₁ = 1 − b₂. La familia de dos pasos y[n+1] = (1 − a) y[n] + a y[n−1] + h (β₀ f[n] + β₁ f[n−1]) tiene orden 2 si β₁ = (a − 1)/2 y β₀ = (3 + a)/2. Con a = 5 tiene orden 3 y una raíz en −5: es el ejemplo de Dahlquist.</translation>
    </message>
    <message>
        <source>What does each of the two conditions make the step get right?</source>
        <translation>¿En qué hace acertar al paso cada una de las dos condiciones?</translation>
    </message>
    <message>
        <source>The weights must add up to 1, and *b*₂ × {c} must be 1/2. Type exact formulas, not rounded numbers.</source>
        <translation>Los pesos deben sumar 1, y *b*₂ × {c} debe valer 1/2. Escribe fórmulas exactas, no números redondeados.</translation>
    </message>
    <message>
        <source>If the second slope is taken earlier, should it get more weight or less?</source>
        <translation>Si la segunda pendiente se toma antes, ¿debe pesar más o menos?</translation>
    </message>
    <message>
        <source>The last run must have a scheme of your own, with two stages.</source>
        <translation>La última ejecución debe tener un método tuyo, de dos etapas.</translation>
    </message>
    <message>
        <source>Its second slope is not taken {c} of the way along.</source>
        <translation>Su segunda pendiente no se toma en la fracción {c} del paso.</translation>
    </message>
    <message>
        <source>Its order is {=last.scheme.order}.</source>
        <translation>Su orden es {=last.scheme.order}.</translation>
    </message>
    <message>
        <source>Two stages</source>
        <translation>Dos etapas</translation>
    </message>
    <message>
        <source>Which polynomials does a scheme of order 2 follow exactly?</source>
        <translation>¿Qué polinomios sigue exactamente un método de orden 2?</translation>
    </message>
    <message>
        <source>Ask that the formula be exact for *y* = *t* and for *y* = *t*², with *h* = 1 and the present point at *t* = 0.</source>
        <translation>Exige que la fórmula sea exacta para *y* = *t* y para *y* = *t*², con *h* = 1 y el punto actual en *t* = 0.</translation>
    </message>
    <message>
        <source>For *y* = *t*² the present slope is 0, which leaves one unknown.</source>
        <translation>Para *y* = *t*² la pendiente actual es 0, con lo que queda una sola incógnita.</translation>
    </message>
    <message>
        <source>With weights 1 and 0 this is Adams–Bashforth 2, with 3/2 and −1/2. Which way will yours move?</source>
        <translation>Con pesos 1 y 0 es Adams–Bashforth 2, con 3/2 y −1/2. ¿Hacia dónde se moverán los tuyos?</translation>
    </message>
    <message>
        <source>The last run must have an explicit scheme of your own, with two points.</source>
        <translation>La última ejecución debe tener un método explícito tuyo, de dos puntos.</translation>
    </message>
    <message>
        <source>Its weight of the earlier point is not {a}.</source>
        <translation>Su peso del punto anterior no es {a}.</translation>
    </message>
    <message>
        <source>Now an explicit **multistep** scheme with two points. Its weights of *y* are {rest} for the present point and {a} for the one before. Find the two weights of *h f* that give it order 2, and add it as a run.</source>
        <translation>Ahora, un método **multipaso** explícito de dos puntos. Sus pesos de *y* son {rest} para el punto actual y {a} para el anterior. Halla los dos pesos de *h f* que le dan orden 2 y añádelo como ejecución.</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>Dos puntos</translation>
    </message>
    <message>
        <source>Put *f* = 0 in your formula. What happens to a small error? What does the scheme&apos;s card call this?</source>
        <translation>Pon *f* = 0 en tu fórmula. ¿Qué le ocurre a un error pequeño? ¿Cómo llama a esto la ficha del método?</translation>
    </message>
    <message>
        <source>Let the weight of the earlier point be unknown too, and add the condition for *y* = *t*³.</source>
        <translation>Deja también como incógnita el peso del punto anterior, y añade la condición para *y* = *t*³.</translation>
    </message>
    <message>
        <source>That weight is a whole number above 1.</source>
        <translation>Ese peso es un entero mayor que 1.</translation>
    </message>
    <message>
        <source>Will order 3 beat Adams–Bashforth 2?</source>
        <translation>¿Superará el orden 3 a Adams–Bashforth 2?</translation>
    </message>
    <message>
        <source>The last run must have an explicit scheme with two points and order 3.</source>
        <translation>La última ejecución debe tener un método explícito de dos puntos y orden 3.</translation>
    </message>
    <message>
        <source>There is one explicit scheme with two points that has order 3. Find it, and add it as a run. What is its largest error? Give two digits.</source>
        <translation>Hay un único método explícito de dos puntos con orden 3. Hállalo y añádelo como ejecución. ¿Cuál es su error máximo? Da dos cifras significativas.</translation>
    </message>
    <message>
        <source>One order too many</source>
        <translation>Un orden de más</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>That it is zero-stable: with f = 0, no error may grow. Only then does its order say anything about a whole run.</source>
        <translation>Que sea cero-estable: con f = 0, ningún error debe crecer. Solo entonces su orden dice algo de una ejecución completa.</translation>
    </message>
    <message>
        <source>Besides its order, what must you check before you trust a multistep scheme?</source>
        <translation>Además de su orden, ¿qué debes comprobar antes de confiar en un método multipaso?</translation>
    </message>
    <message>
        <source>The moral</source>
        <translation>La moraleja</translation>
    </message>
    <message>
        <source>Design your own scheme</source>
        <translation>Diseña tu propio método</translation>
    </message>
    <message>
        <source>The editor says which order condition fails first.</source>
        <translation>El editor indica la primera de las condiciones de orden que falla.</translation>
    </message>
    <message>
        <source>Heun takes its second slope at the end of the step. Yours must take it {c} of the way along, and still have order 2.

Open the **scheme editor**. Change the time and the point of `k2`, find the weights *b*₁ and *b*₂ of the two slopes, and add it as a run. Fractions and formulas are allowed.</source>
        <translation>Heun toma su segunda pendiente al final del paso. Tu método debe tomarla en la fracción {c} del paso y seguir teniendo orden 2.

Abre el **editor de métodos**. Cambia el tiempo y el punto de `k2`, halla los pesos *b*₁ y *b*₂ de las dos pendientes y añádelo como ejecución. Se admiten fracciones y fórmulas.</translation>
    </message>
</context>
<context>
    <name>09-bugs</name>
    <message>
        <source>Bugs stand in a ring, and each walks straight at the next. You will:

- check a solver against a time that you can work out;
- follow the same chase into three dimensions;
- meet a chase whose picture is not to be trusted.</source>
        <translation>Unos insectos forman un círculo, y cada uno camina directo hacia el siguiente. Vas a:

- comprobar un integrador con un tiempo que puedes calcular;
- seguir la misma persecución en tres dimensiones;
- conocer una persecución cuyo dibujo no es de fiar.</translation>
    </message>
    <message>
        <source>How fast does one bug move towards the centre?</source>
        <translation>¿A qué velocidad se acerca un insecto al centro?</translation>
    </message>
    <message>
        <source>With more bugs the sides are shorter. Will they meet sooner or later?</source>
        <translation>Con más insectos, los lados son más cortos. ¿Se encontrarán antes o después?</translation>
    </message>
    <message>
        <source>Your run has {=set.count} bugs.</source>
        <translation>Tu ejecución tiene {=set.count} insectos.</translation>
    </message>
    <message>
        <source>Four bugs on a square meet after the time that one would take to walk a side. Now put {count} bugs on the same circle, of radius {L} m. They walk at {v} m/s. When do they meet? Give four digits.</source>
        <translation>Cuatro insectos en un cuadrado se encuentran al cabo del tiempo que uno tardaría en recorrer un lado. Pon ahora {count} insectos en la misma circunferencia, de radio {L} m. Caminan a {v} m/s. ¿Cuándo se encuentran? Da cuatro cifras significativas.</translation>
    </message>
    <message>
        <source>From a square to a polygon</source>
        <translation>Del cuadrado al polígono</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Turn the scene by dragging it. What shape do the bugs make near the end?</source>
        <translation>Arrastra la escena para girarla. ¿Qué figura forman los insectos cerca del final?</translation>
    </message>
    <message>
        <source>Opposite bugs are a diameter apart, which is already the edge.</source>
        <translation>Los insectos opuestos distan un diámetro, que ya es la arista.</translation>
    </message>
    <message>
        <source>Neighbours are radius × √2 apart across, and twice the height apart vertically.</source>
        <translation>Los vecinos distan radio × √2 en horizontal, y el doble de la altura en vertical.</translation>
    </message>
    <message>
        <source>Will the tetrahedron stay regular as it shrinks?</source>
        <translation>¿Seguirá siendo regular el tetraedro mientras se encoge?</translation>
    </message>
    <message>
        <source>With a height of {=set.height} m, the six edges are not equal.</source>
        <translation>Con una altura de {=set.height} m, las seis aristas no son iguales.</translation>
    </message>
    <message>
        <source>Off the table</source>
        <translation>Fuera del plano</translation>
    </message>
    <message>
        <source>Try radii from 0.1 m down. Does the time settle? Which pairs meet?</source>
        <translation>Prueba radios de 0.1 m hacia abajo. ¿Se estabiliza el tiempo? ¿Qué pares se encuentran?</translation>
    </message>
    <message>
        <source>On a rectangle, do all four meet at once?</source>
        <translation>En un rectángulo, ¿se encuentran los cuatro a la vez?</translation>
    </message>
    <message>
        <source>The misleading rectangle</source>
        <translation>El rectángulo engañoso</translation>
    </message>
    <message>
        <source>The angle drops out of the sum.</source>
        <translation>El ángulo desaparece de la suma.</translation>
    </message>
    <message>
        <source>Can a computer tell a side of 10⁻⁴⁰⁰ m from a side of zero?</source>
        <translation>¿Puede una computadora distinguir un lado de 10⁻⁴⁰⁰ m de un lado nulo?</translation>
    </message>
    <message>
        <source>The bugs always form a parallelogram. If it turns by φ at a corner, one side shrinks at *v* (1 − cos φ) and the next at *v* (1 + cos φ). In truth no side reaches zero before the others.

From the **sum** of two neighbouring sides, work out when the bugs of your rectangle truly meet. Give four digits.</source>
        <translation>Los insectos forman siempre un paralelogramo. Si en un vértice gira un ángulo φ, un lado se acorta a razón de *v* (1 − cos φ) y el siguiente a razón de *v* (1 + cos φ). En realidad, ningún lado llega a cero antes que los demás.

A partir de la **suma** de dos lados contiguos, calcula cuándo se encuentran realmente los insectos de tu rectángulo. Da cuatro cifras significativas.</translation>
    </message>
    <message>
        <source>What mathematics says</source>
        <translation>Lo que dicen las matemáticas</translation>
    </message>
    <message>
        <source>Bugs: square, tetrahedron, rectangle</source>
        <translation>Insectos: cuadrado, tetraedro, rectángulo</translation>
    </message>
    <message>
        <source>On a square each target moves at right angles to its pursuer, so T = L/v. The tetrahedron takes 0.81161 L/v and flattens. An a × b rectangle truly ends at (a + b)/(2v), but two sides collapse far earlier: see Chapman, Lottes and Trefethen (2011). The computed time then depends on the capture radius.</source>
        <translation>En un cuadrado, cada objetivo se mueve perpendicularmente a su perseguidor, así que T = L/v. El tetraedro tarda 0.81161 L/v y se aplana. Un rectángulo de a × b termina realmente en (a + b)/(2v), pero dos lados colapsan mucho antes: véase Chapman, Lottes y Trefethen (2011). El tiempo calculado depende entonces del radio de captura.</translation>
    </message>
    <message>
        <source>Four bugs are on a circle of radius {R} m, alternately above and below it by the **height**. Set the height so that they form a regular tetrahedron, with edge {L} m. When do they meet? Give four digits.</source>
        <translation>Hay cuatro insectos en una circunferencia de radio {R} m, alternativamente por encima y por debajo de ella, a una distancia igual a la **altura**. Fija la altura para que formen un tetraedro regular de arista {L} m. ¿Cuándo se encuentran? Da cuatro cifras significativas.</translation>
    </message>
    <message>
        <source>Your capture radius is {=set.capture_radius} m, and not 1e-4 m.</source>
        <translation>Tu radio de captura es de {=set.capture_radius} m, y no de 1e-4 m.</translation>
    </message>
    <message>
        <source>The bugs now stand on a rectangle, {W} m by {L} m. The run stops at the first capture. Make the capture radius `1e-4` m. When does it stop? Give four digits.</source>
        <translation>Ahora los insectos están en un rectángulo de {W} m por {L} m. La ejecución se detiene en la primera captura. Pon un radio de captura de `1e-4` m. ¿Cuándo se detiene? Da cuatro cifras significativas.</translation>
    </message>
    <message>
        <source>The run says that two pairs meet first, and sooner than that. What has misled it?</source>
        <translation>La ejecución dice que primero se encuentran dos parejas, y antes de ese tiempo. ¿Qué la ha engañado?</translation>
    </message>
</context>
<context>
    <name>1-euler-to-runge-kutta</name>
    <message>
        <source>The dog always runs straight at the rabbit, twice as fast. The pale curve is the exact path.</source>
        <translation>El perro corre siempre directo hacia el conejo, al doble de velocidad. La curva clara es la trayectoria exacta.</translation>
    </message>
    <message>
        <source>The rule gives the dog&apos;s velocity at any place and time: that is a differential equation. This one can be solved on paper, with capture at 2/3 s, so every error today is a true error.

Press Space to play the chase. Ask why the computed dog, in orange, swings wide of the exact one.</source>
        <translation>La regla da la velocidad del perro en cualquier lugar e instante: eso es una ecuación diferencial. Esta se resuelve a mano, con captura en 2/3 s, así que todos los errores de hoy son errores verdaderos.

Pulsa Espacio para reproducir la persecución. Pregunta por qué el perro calculado, en naranja, se abre más que el exacto.</translation>
    </message>
    <message>
        <source>A chase with a known answer</source>
        <translation>Una persecución con respuesta conocida</translation>
    </message>
    <message>
        <source>The dog takes aim, shuts its eyes, and runs for 0.1 s.</source>
        <translation>El perro apunta, cierra los ojos y corre durante 0.1 s.</translation>
    </message>
    <message>
        <source>Ask the hall where the next point lands, and click there. Then use PageUp to go back through the stages, or skip the guess with PageDown.

The slope is right at the start of the step and nowhere else. The gap at the end is the local error, and it is proportional to h squared.</source>
        <translation>Pregunta a la clase dónde cae el siguiente punto y haz clic ahí. Luego usa RePág para retroceder por las etapas, o salta la predicción con AvPág.

La pendiente es correcta al inicio del paso y en ningún otro lugar. La diferencia al final es el error local, proporcional a h al cuadrado.</translation>
    </message>
    <message>
        <source>Euler: look once, then run blind</source>
        <translation>Euler: mirar una vez y correr a ciegas</translation>
    </message>
    <message>
        <source>Every step errs to the same side. Halve the step, and the error only halves.</source>
        <translation>Todos los pasos se desvían hacia el mismo lado. Con la mitad del paso, el error solo baja a la mitad.</translation>
    </message>
    <message>
        <source>A step errs by about h squared, and there are about 1/h steps, so the total goes as h. That is order 1.

Drag the step down to 0.01: ten times the work buys one digit. Six digits would need about a hundred thousand steps.</source>
        <translation>El error de un paso es del orden de h al cuadrado, y hay unos 1/h pasos, así que el total es proporcional a h. Eso es orden 1.

Baja el paso hasta 0.01: con diez veces más trabajo se gana una cifra. Para seis cifras harían falta unos cien mil pasos.</translation>
    </message>
    <message>
        <source>Small errors add up</source>
        <translation>Los errores pequeños se acumulan</translation>
    </message>
    <message>
        <source>Try an Euler step, see where the rabbit is from there, and average the two directions.</source>
        <translation>Prueba un paso de Euler, mira desde allí dónde está el conejo y promedia las dos direcciones.</translation>
    </message>
    <message>
        <source>The first slope points too far behind the rabbit and the second too far ahead. Their mean cancels the leading error.

The trial point is thrown away. Only its slope is kept.</source>
        <translation>La primera pendiente apunta demasiado por detrás del conejo, y la segunda, demasiado por delante. Su media cancela el término principal del error.

El punto de prueba se descarta. Solo se conserva su pendiente.</translation>
    </message>
    <message>
        <source>Heun: look again before you commit</source>
        <translation>Heun: mirar otra vez antes de decidir</translation>
    </message>
    <message>
        <source>One slope at the start, two at the middle, one at the end, weighted 1, 2, 2, 1.</source>
        <translation>Una pendiente al inicio, dos en el medio y una al final, con pesos 1, 2, 2, 1.</translation>
    </message>
    <message>
        <source>Each trial point is reached from the start of the step, along the slope found just before. Point out that the two middle slopes aim at the same rabbit from slightly different places.

If the slope depended on time alone, this would be Simpson&apos;s rule. At the last stage, read the magnifier&apos;s factor aloud.</source>
        <translation>A cada punto de prueba se llega desde el inicio del paso, con la pendiente recién hallada. Señala que las dos pendientes del medio apuntan al mismo conejo desde lugares ligeramente distintos.

Si la pendiente dependiera solo del tiempo, sería la regla de Simpson. En la última etapa, lee en voz alta el aumento de la lupa.</translation>
    </message>
    <message>
        <source>Runge–Kutta: four looks</source>
        <translation>Runge–Kutta: cuatro miradas</translation>
    </message>
    <message>
        <source>The paths look alike. The errors, on a logarithmic scale, do not.</source>
        <translation>Las trayectorias se parecen. Los errores, en escala logarítmica, no.</translation>
    </message>
    <message>
        <source>Ask which scheme is best from the left chart alone: nobody can tell Heun from Runge–Kutta. That is why we plot errors.

Drag the step, and watch the three curves move apart as it shrinks.</source>
        <translation>Pregunta qué método es mejor mirando solo la gráfica izquierda: nadie distingue Heun de Runge–Kutta. Por eso representamos los errores.

Arrastra el paso y observa cómo las tres curvas se separan al reducirlo.</translation>
    </message>
    <message>
        <source>Same step, three schemes</source>
        <translation>El mismo paso, tres métodos</translation>
    </message>
    <message>
        <source>Halving the step divides the error by 2, by 4 and by 16.</source>
        <translation>Reducir el paso a la mitad divide el error por 2, por 4 y por 16.</translation>
    </message>
    <message>
        <source>On logarithmic axes an error of C times h to the p is a straight line of slope p. The table takes the slope between each pair of points.

The error is measured at 0.5 s, before the capture. At the capture itself the line of sight has no direction, and all three would show order 1.</source>
        <translation>En ejes logarítmicos, un error de C por h elevado a p es una recta de pendiente p. La tabla da la pendiente entre cada par de puntos.

El error se mide en 0.5 s, antes de la captura. En la captura misma la línea de visión no tiene dirección, y los tres mostrarían orden 1.</translation>
    </message>
    <message>
        <source>Order is a slope</source>
        <translation>El orden es una pendiente</translation>
    </message>
    <message>
        <source>Count evaluations, not steps. An adaptive scheme also chooses where to spend them.</source>
        <translation>Cuenta evaluaciones, no pasos. Un método adaptativo elige además dónde gastarlas.</translation>
    </message>
    <message>
        <source>For a rough answer the order hardly matters. For six digits, Runge–Kutta needs about a hundred evaluations, and Euler is off the chart.

On the right, Dormand–Prince shortens its steps as the gap closes, because the line of sight turns faster there.</source>
        <translation>Para una respuesta aproximada, el orden apenas importa. Para seis cifras, Runge–Kutta necesita unas cien evaluaciones, y Euler se sale de la gráfica.

A la derecha, Dormand–Prince acorta sus pasos al disminuir la separación, porque ahí la línea de visión gira más rápido.</translation>
    </message>
    <message>
        <source>DOPRI5</source>
        <translation>DOPRI5</translation>
    </message>
    <message>
        <source>Is it worth four looks?</source>
        <translation>¿Valen la pena cuatro miradas?</translation>
    </message>
    <message>
        <source>From Euler to Runge–Kutta</source>
        <translation>De Euler a Runge–Kutta</translation>
    </message>
</context>
<context>
    <name>10-trex</name>
    <message>
        <source>A T. rex wants to cross an island with hills, a bog and a river. You will:

- see that the best route depends on what is counted;
- compare Dijkstra&apos;s search with A*, and then break A*;
- feed a hunter on a tight budget.</source>
        <translation>Un T. rex quiere cruzar una isla con colinas, un pantano y un río. Vas a:

- ver que la mejor ruta depende de lo que se cuente;
- comparar la búsqueda de Dijkstra con A*, y luego estropear A*;
- alimentar a un cazador con un presupuesto escaso.</translation>
    </message>
    <message>
        <source>A* is optimal only while its estimate never exceeds the true cost. With weight w its route costs at most w times the best, and usually far less. Have students play both searches with the space bar before they read the table.</source>
        <translation>A* es óptimo solo mientras su estimación nunca supere el costo verdadero. Con peso w, su ruta cuesta como mucho w veces lo que la mejor, y normalmente mucho menos. Conviene que los estudiantes reproduzcan ambas búsquedas con la barra espaciadora antes de leer la tabla.</translation>
    </message>
    <message>
        <source>What does it avoid, and why is that worth the extra distance?</source>
        <translation>¿Qué evita, y por qué eso compensa la distancia adicional?</translation>
    </message>
    <message>
        <source>Will the route of least energy be longer? Where will it differ?</source>
        <translation>¿Será más larga la ruta de mínima energía? ¿Dónde será distinta?</translation>
    </message>
    <message>
        <source>Your route is not the one of least energy.</source>
        <translation>Tu ruta no es la de mínima energía.</translation>
    </message>
    <message>
        <source>This is the shortest route. Change the criterion to least energy. How much energy does that route take? Give four digits.</source>
        <translation>Esta es la ruta más corta. Cambia el criterio a «Mínima energía». ¿Cuánta energía consume esa ruta? Da cuatro cifras significativas.</translation>
    </message>
    <message>
        <source>Shortest is not cheapest</source>
        <translation>La más corta no es la más barata</translation>
    </message>
    <message>
        <source>MJ</source>
        <translation>MJ</translation>
    </message>
    <message>
        <source>Why can A* leave cells out, and still be sure of its route?</source>
        <translation>¿Por qué A* puede omitir celdas y aun así estar seguro de su ruta?</translation>
    </message>
    <message>
        <source>Will the two find routes of the same cost?</source>
        <translation>¿Hallarán los dos rutas del mismo costo?</translation>
    </message>
    <message>
        <source>Two ways to search</source>
        <translation>Dos maneras de buscar</translation>
    </message>
    <message>
        <source>When would you accept such a route?</source>
        <translation>¿Cuándo aceptarías una ruta así?</translation>
    </message>
    <message>
        <source>An estimate that is too large makes the search hurry. What might it miss?</source>
        <translation>Una estimación demasiado grande hace que la búsqueda se apresure. ¿Qué podría pasar por alto?</translation>
    </message>
    <message>
        <source>Your weight is {=set.heuristic_weight}.</source>
        <translation>Tu peso es {=set.heuristic_weight}.</translation>
    </message>
    <message>
        <source>Multiply A*&apos;s estimate by {w}, with the heuristic weight. By how many percent is its route slower than the best? Give two digits.</source>
        <translation>Multiplica por {w} la estimación de A*, con el peso heurístico. ¿En qué porcentaje tarda su ruta más que la mejor? Da dos cifras significativas.</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>Estropéalo</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Choose **Reserve** and **Energy spent** over the right chart. Which of the two comes back with rest?</source>
        <translation>Elige **Reserva** y **Energía gastada** sobre la gráfica derecha. ¿Cuál de las dos se recupera con el descanso?</translation>
    </message>
    <message>
        <source>With no limit, the table says what each one spends.</source>
        <translation>Sin límite, la tabla dice cuánto gasta cada uno.</translation>
    </message>
    <message>
        <source>Which of the two arrives first?</source>
        <translation>¿Cuál de los dos llega primero?</translation>
    </message>
    <message>
        <source>The second hunter does not catch the prey.</source>
        <translation>El segundo cazador no atrapa a la presa.</translation>
    </message>
    <message>
        <source>The first hunter does not run out of energy.</source>
        <translation>El primer cazador no se queda sin energía.</translation>
    </message>
    <message>
        <source>The second hunter has more than 1% to spare.</source>
        <translation>Al segundo cazador le sobra más del 1%.</translation>
    </message>
    <message>
        <source>Dinner on a budget</source>
        <translation>Una cena con poco presupuesto</translation>
    </message>
    <message>
        <source>The T. rex&apos;s budget, and a broken heuristic</source>
        <translation>El presupuesto del T. rex y una heurística estropeada</translation>
    </message>
    <message>
        <source>Press **▶** to watch both searches. Dijkstra&apos;s spreads by the cost so far. A* adds an estimate of the cost to come.

How many **fewer** cells does A* expand?</source>
        <translation>Pulsa **▶** para ver ambas búsquedas. La de Dijkstra se extiende según el costo acumulado. A* le suma una estimación del costo restante.

¿Cuántas celdas **menos** expande A*?</translation>
    </message>
    <message>
        <source>Now the goal is an Edmontosaurus, dozing. One hunter takes the shortest route, and one the route of least energy. Give them an energy budget on which the first fails and the second dines, with at most 1% of it to spare. The budget is in joules: type 15 MJ as `15e6`.</source>
        <translation>Ahora la meta es un Edmontosaurus que dormita. Un cazador toma la ruta más corta, y otro, la de mínima energía. Dales un presupuesto de energía con el que el primero fracase y el segundo cene, sin que le sobre más del 1%. El presupuesto está en julios: escribe 15 MJ como `15e6`.</translation>
    </message>
</context>
<context>
    <name>11-debug-runge-kutta</name>
    <message>
        <source>A scheme with a slip in it still runs, and its curve still looks right. Only its order gives it away. You will:

- find the slip in three schemes, from the order condition that fails;
- see a slip hide on one equation and show on another;
- put each scheme right.</source>
        <translation>Un método con un desliz sigue funcionando, y su curva sigue pareciendo correcta. Solo su orden lo delata. Vas a:

- encontrar el desliz de tres métodos a partir de la condición de orden que falla;
- ver cómo un desliz se esconde en una ecuación y aparece en otra;
- corregir cada método.</translation>
    </message>
    <message>
        <source>Each student has schemes of their own. The two-stage one has c₂ = c. The three-stage one is from Nyström&apos;s family, with c₃ = 2/3 and b = (1/4, 0, 3/4). The four-stage one has c₂ = c₃ = 1/2 and b₃ = m/6, and is the classical scheme at m = 2.</source>
        <translation>Cada estudiante tiene sus propios métodos. El de dos etapas tiene c₂ = c. El de tres es de la familia de Nyström, con c₃ = 2/3 y b = (1/4, 0, 3/4). El de cuatro tiene c₂ = c₃ = 1/2 y b₃ = m/6, y es el método clásico para m = 2.</translation>
    </message>
    <message>
        <source>Why does this slip cost a whole order?</source>
        <translation>¿Por qué este desliz cuesta un orden entero?</translation>
    </message>
    <message>
        <source>Compare the column *c* of the tableau with the sum of each row.</source>
        <translation>Compara la columna *c* del tablero con la suma de cada fila.</translation>
    </message>
    <message>
        <source>The point of `k2` lies ahead of *y*. At what time does it lie?</source>
        <translation>El punto de `k2` está por delante de *y*. ¿A qué tiempo corresponde?</translation>
    </message>
    <message>
        <source>A scheme of order 2 has one slip in it. Which order do you expect the study to show?</source>
        <translation>Un método de orden 2 tiene un desliz. ¿Qué orden esperas que muestre el estudio?</translation>
    </message>
    <message>
        <source>It must have two stages and order 2.</source>
        <translation>Debe tener dos etapas y orden 2.</translation>
    </message>
    <message>
        <source>Its second slope must be taken at t + {c} h.</source>
        <translation>Su segunda pendiente debe tomarse en t + {c} h.</translation>
    </message>
    <message>
        <source>This scheme takes its second slope {c} of the way along the step, and should have order 2. The convergence study says otherwise.

Find the slip, and put it right. Keep the second slope where it is.</source>
        <translation>Este método toma su segunda pendiente en la fracción {c} del paso y debería tener orden 2. El estudio de convergencia dice otra cosa.

Encuentra el desliz y corrígelo. Deja la segunda pendiente donde está.</translation>
    </message>
    <message>
        <source>Two stages</source>
        <translation>Dos etapas</translation>
    </message>
    <message>
        <source>What does this tell you about the equations on which to test a program?</source>
        <translation>¿Qué te dice esto sobre las ecuaciones con las que probar un programa?</translation>
    </message>
    <message>
        <source>The equation is then `y&apos; = {a} - y^2`.</source>
        <translation>La ecuación queda `y&apos; = {a} - y^2`.</translation>
    </message>
    <message>
        <source>Will the order stay as it was?</source>
        <translation>¿Seguirá siendo el mismo el orden?</translation>
    </message>
    <message>
        <source>Your equation is not y&apos; = {a} - y^2 yet.</source>
        <translation>Tu ecuación aún no es y&apos; = {a} - y^2.</translation>
    </message>
    <message>
        <source>The run is the faulty scheme of the last task. Change the equation so that it has no *t* in it: put `{a}` in the place of `{a} cos(2 t)`. Then read the largest error from the **Compare** tab, to two digits, and look at the order again.</source>
        <translation>La ejecución usa el método defectuoso de la tarea anterior. Cambia la ecuación para que no contenga *t*: pon `{a}` en lugar de `{a} cos(2 t)`. Luego lee el error máximo en la pestaña **Comparar**, con dos cifras, y vuelve a mirar el orden.</translation>
    </message>
    <message>
        <source>Where the slip hides</source>
        <translation>Dónde se esconde el desliz</translation>
    </message>
    <message>
        <source>Which order condition failed, and why did the others not notice?</source>
        <translation>¿Qué condición de orden falló, y por qué las demás no lo notaron?</translation>
    </message>
    <message>
        <source>Open the **Step** tab, and follow each slope to where it is used.</source>
        <translation>Abre la pestaña **Paso** y sigue cada pendiente hasta donde se usa.</translation>
    </message>
    <message>
        <source>One slope is worked out and never used.</source>
        <translation>Una pendiente se calcula y nunca se usa.</translation>
    </message>
    <message>
        <source>Can a scheme have the right times and the right weights, and still lose order?</source>
        <translation>¿Puede un método tener los tiempos y los pesos correctos y aun así perder orden?</translation>
    </message>
    <message>
        <source>It must have three stages and order 3.</source>
        <translation>Debe tener tres etapas y orden 3.</translation>
    </message>
    <message>
        <source>Its second slope must be taken at t + h/{q}.</source>
        <translation>Su segunda pendiente debe tomarse en t + h/{q}.</translation>
    </message>
    <message>
        <source>This one should have order 3. Its times and its weights are right, and one name is wrong. Put it right.</source>
        <translation>Este debería tener orden 3. Sus tiempos y sus pesos son correctos, y un nombre está mal. Corrígelo.</translation>
    </message>
    <message>
        <source>Three stages, second order</source>
        <translation>Tres etapas, segundo orden</translation>
    </message>
    <message>
        <source>Name the two slips, and the condition that showed each.</source>
        <translation>Nombra los dos deslices y la condición que reveló cada uno.</translation>
    </message>
    <message>
        <source>If *f* is constant, every scheme must give *y* + *h f*. What do the weights add up to?</source>
        <translation>Si *f* es constante, todo método debe dar *y* + *h f*. ¿Cuánto suman los pesos?</translation>
    </message>
    <message>
        <source>Each stage should use the slope of the stage before it.</source>
        <translation>Cada etapa debería usar la pendiente de la anterior.</translation>
    </message>
    <message>
        <source>What is the lowest order that two slips can leave?</source>
        <translation>¿Cuál es el orden más bajo que pueden dejar dos deslices?</translation>
    </message>
    <message>
        <source>It does not converge at all.</source>
        <translation>No converge en absoluto.</translation>
    </message>
    <message>
        <source>It must have four stages, and the weight {m}/6 for k3.</source>
        <translation>Debe tener cuatro etapas y el peso {m}/6 para k3.</translation>
    </message>
    <message>
        <source>It must have order 4.</source>
        <translation>Debe tener orden 4.</translation>
    </message>
    <message>
        <source>This cousin of the classical scheme should have order 4, with the weight {m}/6 for `k3`. It has **two** slips. The first condition that fails points at one of them, and the other shows once that is mended.</source>
        <translation>Este primo del método clásico debería tener orden 4, con el peso {m}/6 para `k3`. Tiene **dos** deslices. La primera condición que falla señala uno, y el otro aparece cuando corriges ese.</translation>
    </message>
    <message>
        <source>Four stages, two slips</source>
        <translation>Cuatro etapas, dos deslices</translation>
    </message>
    <message>
        <source>Halve the step, and check that the error falls as the order says. Use an equation that is not linear and has t in it, and a system too.</source>
        <translation>Reducir el paso a la mitad y comprobar que el error baja como dice el orden. Usar una ecuación no lineal que contenga t, y también un sistema.</translation>
    </message>
    <message>
        <source>You have written a Runge–Kutta scheme in a program of your own. How will you test it?</source>
        <translation>Has escrito un método de Runge–Kutta en un programa propio. ¿Cómo lo vas a probar?</translation>
    </message>
    <message>
        <source>The moral</source>
        <translation>La moraleja</translation>
    </message>
    <message>
        <source>Debug this Runge–Kutta</source>
        <translation>Depura este Runge–Kutta</translation>
    </message>
</context>
<context>
    <name>12-own-program</name>
    <message>
        <source>Here you do the programming, in any language or in a spreadsheet, and hand in only what it prints. You will:

- program Euler&apos;s scheme and the classical Runge–Kutta scheme;
- carry them over to a system, and to a chase;
- have each table checked step by step, and be told what is wrong if anything is.</source>
        <translation>Aquí programas tú, en cualquier lenguaje o en una hoja de cálculo, y entregas solo lo que imprime. Vas a:

- programar el método de Euler y el método clásico de Runge–Kutta;
- llevarlos a un sistema y a una persecución;
- ver cada tabla comprobada paso a paso, y saber qué falla si algo falla.</translation>
    </message>
    <message>
        <source>A table earns its marks if every row is the asked scheme&apos;s step from the row before, and it has enough digits to prove that. The usual slips are a stage that keeps the old time in task 2, and x overwritten before the slope of y is taken in tasks 3 and 4.</source>
        <translation>Una tabla gana sus puntos si cada fila es el paso del método pedido desde la fila anterior y tiene cifras suficientes para demostrarlo. Los deslices habituales son una etapa que conserva el tiempo antiguo en la tarea 2, y x sobrescrita antes de tomar la pendiente de y en las tareas 3 y 4.</translation>
    </message>
    <message>
        <source>Your table is right, and yet it is not the solution. How far off is it, and why?</source>
        <translation>Tu tabla es correcta y, aun así, no es la solución. ¿Cuánto se aleja, y por qué?</translation>
    </message>
    <message>
        <source>Print the start first. Then repeat: work out the slope, update *y*, update *t*, and print.</source>
        <translation>Imprime primero el inicio. Luego repite: calcula la pendiente, actualiza *y*, actualiza *t* e imprime.</translation>
    </message>
    <message>
        <source>Count the steps with a whole number. A test such as `t &lt; 2` may stop one step early or late.</source>
        <translation>Cuenta los pasos con un número entero. Una prueba como `t &lt; 2` puede parar un paso antes o después.</translation>
    </message>
    <message>
        <source>How many rows should your program print, with the start among them?</source>
        <translation>¿Cuántas filas debe imprimir tu programa, contando la inicial?</translation>
    </message>
    <message>
        <source>Solve *y*′ = {a} sin 3*t* − *y*² from *y*(0) = {y0} up to *t* = 2, by **Euler&apos;s** scheme with *h* = 0.1.

Print *t* and *y* in every step, with at least 10 digits. Paste the output into the box beside this, just as it was printed.</source>
        <translation>Resuelve *y*′ = {a} sin 3*t* − *y*² desde *y*(0) = {y0} hasta *t* = 2, con el método de **Euler** y *h* = 0.1.

Imprime *t* e *y* en cada paso, con al menos 10 cifras. Pega la salida en el cuadro de al lado, tal como se imprimió.</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Why does this table need more digits than Euler&apos;s, to prove that it is right?</source>
        <translation>¿Por qué esta tabla necesita más cifras que la de Euler para demostrar que es correcta?</translation>
    </message>
    <message>
        <source>Write *f* as a function of *t* and *y*, and call it four times.</source>
        <translation>Escribe *f* como función de *t* e *y*, y llámala cuatro veces.</translation>
    </message>
    <message>
        <source>**Tools ▸ Scheme editor** shows the scheme line by line.</source>
        <translation>**Herramientas ▸ Editor de métodos** muestra el método línea a línea.</translation>
    </message>
    <message>
        <source>How many times smaller than Euler&apos;s will the error be?</source>
        <translation>¿Cuántas veces menor que el de Euler será el error?</translation>
    </message>
    <message>
        <source>Solve the same problem, *y*′ = {a} sin 3*t* − *y*² from *y*(0) = {y0} up to *t* = 2, by the **classical Runge–Kutta** scheme with *h* = 0.1. Print at least 12 digits.</source>
        <translation>Resuelve el mismo problema, *y*′ = {a} sin 3*t* − *y*² desde *y*(0) = {y0} hasta *t* = 2, con el método **clásico de Runge–Kutta** y *h* = 0.1. Imprime al menos 12 cifras.</translation>
    </message>
    <message>
        <source>Runge–Kutta</source>
        <translation>Runge–Kutta</translation>
    </message>
    <message>
        <source>Why may *x* not be updated until the slope of *y* has been taken?</source>
        <translation>¿Por qué no se puede actualizar *x* hasta haber tomado la pendiente de *y*?</translation>
    </message>
    <message>
        <source>Each stage needs both slopes at one and the same point.</source>
        <translation>Cada etapa necesita las dos pendientes en un mismo punto.</translation>
    </message>
    <message>
        <source>What must change in your program, now that there are two variables?</source>
        <translation>¿Qué debe cambiar en tu programa ahora que hay dos variables?</translation>
    </message>
    <message>
        <source>Prey *x* and predators *y* follow *x*′ = {b} *x* − *x y* and *y*′ = *x y* − *y*, from *x* = {x0} and *y* = 1. Solve up to *t* = 4 by **Heun&apos;s** scheme, with *h* = 0.2. Print *t*, *x* and *y* with at least 10 digits.</source>
        <translation>Las presas *x* y los depredadores *y* siguen *x*′ = {b} *x* − *x y* e *y*′ = *x y* − *y*, desde *x* = {x0} e *y* = 1. Resuelve hasta *t* = 4 con el método de **Heun** y *h* = 0.2. Imprime *t*, *x* e *y* con al menos 10 cifras.</translation>
    </message>
    <message>
        <source>A system</source>
        <translation>Un sistema</translation>
    </message>
    <message>
        <source>Where does the rabbit have to be when you take the dog&apos;s slope?</source>
        <translation>¿Dónde tiene que estar el conejo cuando tomas la pendiente del perro?</translation>
    </message>
    <message>
        <source>The dog&apos;s slope is its speed times the vector to the rabbit, divided by the length of that vector.</source>
        <translation>La pendiente del perro es su rapidez por el vector hacia el conejo, dividida entre la longitud de ese vector.</translation>
    </message>
    <message>
        <source>Work out that length once, before you change *x* or *y*.</source>
        <translation>Calcula esa longitud una sola vez, antes de cambiar *x* o *y*.</translation>
    </message>
    <message>
        <source>Will Euler&apos;s dog run inside or outside the true curve?</source>
        <translation>¿Correrá el perro de Euler por dentro o por fuera de la curva verdadera?</translation>
    </message>
    <message>
        <source>A rabbit starts at the origin, and runs along the *y* axis at 1 m/s. A dog starts at ({d}, 0), and always runs straight at it, at {v} m/s. Follow the dog up to *t* = 0.6 s by **Euler&apos;s** scheme with *h* = 0.05 s. Print *t* and the dog&apos;s *x* and *y*, with at least 10 digits.</source>
        <translation>Un conejo sale del origen y corre por el eje *y* a 1 m/s. Un perro sale de ({d}, 0) y corre siempre derecho hacia él, a {v} m/s. Sigue al perro hasta *t* = 0.6 s con el método de **Euler** y *h* = 0.05 s. Imprime *t* y las coordenadas *x* e *y* del perro, con al menos 10 cifras.</translation>
    </message>
    <message>
        <source>A chase</source>
        <translation>Una persecución</translation>
    </message>
    <message>
        <source>Most slips leave a curve that looks right. They show in the order, or when one step is worked out again.</source>
        <translation>Casi todos los deslices dejan una curva que parece correcta. Se ven en el orden, o al repetir el cálculo de un paso.</translation>
    </message>
    <message>
        <source>Which slips did you make on the way, and would you have seen them in a plot?</source>
        <translation>¿Qué deslices cometiste por el camino, y los habrías visto en una gráfica?</translation>
    </message>
    <message>
        <source>The moral</source>
        <translation>La moraleja</translation>
    </message>
    <message>
        <source>Bring your own program</source>
        <translation>Trae tu propio programa</translation>
    </message>
</context>
<context>
    <name>13-warehouse</name>
    <message>
        <source>A wall changes a chase&apos;s equations in mid-run. You will:

- work out a way round a building by hand, and check the solver against it;
- find how fast the fox must be, and what fatigue costs;
- see whether a scheme keeps its order when the equations switch.</source>
        <translation>Una pared cambia las ecuaciones de una persecución a media carrera. Vas a:

- calcular a mano el camino que rodea un edificio, y comprobar con él el integrador;
- hallar qué rapidez necesita el zorro, y cuánto cuesta la fatiga;
- ver si un método conserva su orden cuando las ecuaciones cambian.</translation>
    </message>
    <message>
        <source>The rabbit runs straight away from the north-west corner, so the fox&apos;s whole way is three straight lines, and tasks 1 and 2 can be done by hand. In task 4 the fox&apos;s path curves before and after the wall.</source>
        <translation>El conejo se aleja en línea recta de la esquina noroeste, así que todo el camino del zorro son tres rectas, y las tareas 1 y 2 se pueden hacer a mano. En la tarea 4 el camino del zorro se curva antes y después de la pared.</translation>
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
        <translation>¿Por qué esta ejecución casi no tiene error, sea cual sea el método?</translation>
    </message>
    <message>
        <source>The way is three straight lines.</source>
        <translation>El camino son tres rectas.</translation>
    </message>
    <message>
        <source>That is the straight line, which goes through the warehouse.</source>
        <translation>Esa es la línea recta, que atraviesa el almacén.</translation>
    </message>
    <message>
        <source>Where will the fox first see the rabbit?</source>
        <translation>¿Dónde verá el zorro al conejo por primera vez?</translation>
    </message>
    <message>
        <source>The fox starts at ({x}, −{y}) and runs at {v} m/s. The warehouse has corners at (200, −400) and (200, 0), and behind it a rabbit sits at ({=200 + a}, {a}). A fox that cannot see its target takes the shortest way round.

How far does the fox run? Work it out from the corners, to four digits, and check it against the time of the capture.</source>
        <translation>El zorro sale de ({x}, −{y}) y corre a {v} m/s. El almacén tiene esquinas en (200, −400) y (200, 0), y detrás hay un conejo sentado en ({=200 + a}, {a}). Un zorro que no ve su objetivo toma el rodeo más corto.

¿Cuánto corre el zorro? Calcúlalo a partir de las esquinas, con cuatro cifras, y compruébalo con el tiempo de la captura.</translation>
    </message>
    <message>
        <source>The way round</source>
        <translation>El rodeo</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>How can you get this speed without trying any?</source>
        <translation>¿Cómo puedes obtener esta rapidez sin probar ninguna?</translation>
    </message>
    <message>
        <source>How long does the rabbit need? How far must the fox run to the refuge?</source>
        <translation>¿Cuánto tarda el conejo? ¿Cuánto debe correr el zorro hasta el refugio?</translation>
    </message>
    <message>
        <source>Must the fox be about twice, three times or five times as fast as the rabbit?</source>
        <translation>¿Debe ser el zorro unas dos, tres o cinco veces más rápido que el conejo?</translation>
    </message>
    <message>
        <source>The rabbit gets away.</source>
        <translation>El conejo se escapa.</translation>
    </message>
    <message>
        <source>The fox is faster than it needs to be.</source>
        <translation>El zorro es más rápido de lo necesario.</translation>
    </message>
    <message>
        <source>Now the rabbit runs at {u} m/s for its refuge at (600, 400). Find the speed at which the fox catches it in the last 1% of that run.</source>
        <translation>Ahora el conejo corre a {u} m/s hacia su refugio en (600, 400). Halla la rapidez con la que el zorro lo atrapa en el último 1% de esa carrera.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Justo a tiempo</translation>
    </message>
    <message>
        <source>Solve s′ = u exp(−μ s) by separating the variables. Does it agree?</source>
        <translation>Resuelve s′ = u exp(−μ s) separando variables. ¿Coincide?</translation>
    </message>
    <message>
        <source>The table gives the tired rabbit&apos;s time. A fresh one needs its distance over its speed.</source>
        <translation>La tabla da el tiempo del conejo cansado. Uno fresco necesita su distancia dividida entre su rapidez.</translation>
    </message>
    <message>
        <source>That is the whole time, and not what fatigue adds.</source>
        <translation>Ese es el tiempo total, no lo que añade la fatiga.</translation>
    </message>
    <message>
        <source>Will a rabbit that tires like this always get there in the end?</source>
        <translation>Un conejo que se cansa así, ¿acaba llegando siempre?</translation>
    </message>
    <message>
        <source>The fox rests, and the rabbit tires: after *s* metres its speed is {u} exp(−{mu} *s*) m/s. How many seconds does that add to its run? Give three digits.</source>
        <translation>El zorro descansa y el conejo se cansa: tras *s* metros su rapidez es {u} exp(−{mu} *s*) m/s. ¿Cuántos segundos añade eso a su carrera? Da tres cifras.</translation>
    </message>
    <message>
        <source>A tired rabbit</source>
        <translation>Un conejo cansado</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>Cuarto</translation>
    </message>
    <message>
        <source>What would happen to the order if a step ran across a switch?</source>
        <translation>¿Qué le pasaría al orden si un paso cruzara un cambio?</translation>
    </message>
    <message>
        <source>Will the switches cost the scheme some of its order?</source>
        <translation>¿Le costarán los cambios parte de su orden al método?</translation>
    </message>
    <message>
        <source>In this chase the fox loses sight of the rabbit, passes a corner, and sees it again. Each time, the solver ends a step at the very moment of the switch. Which order does the study show?</source>
        <translation>En esta persecución el zorro pierde de vista al conejo, dobla una esquina y vuelve a verlo. Cada vez, el integrador termina un paso justo en el instante del cambio. ¿Qué orden muestra el estudio?</translation>
    </message>
    <message>
        <source>Order round a corner</source>
        <translation>El orden al doblar la esquina</translation>
    </message>
    <message>
        <source>Treat each as an event: find its time within the step, stop there, and start again with the new equations.</source>
        <translation>Tratar cada uno como un evento: hallar su tiempo dentro del paso, parar ahí y empezar de nuevo con las ecuaciones nuevas.</translation>
    </message>
    <message>
        <source>You must program this chase yourself. How will you deal with the moments at which the fox&apos;s rule changes?</source>
        <translation>Tienes que programar tú esta persecución. ¿Cómo tratarás los instantes en que cambia la regla del zorro?</translation>
    </message>
    <message>
        <source>The moral</source>
        <translation>La moraleja</translation>
    </message>
    <message>
        <source>The fox, the rabbit and the warehouse</source>
        <translation>El zorro, el conejo y el almacén</translation>
    </message>
</context>
<context>
    <name>2-multistep-and-milne</name>
    <message>
        <source>Adams–Bashforth costs what Euler costs, and Milne twice that. The rest comes from old slopes.</source>
        <translation>Adams–Bashforth cuesta lo mismo que Euler, y Milne, el doble. El resto sale de pendientes anteriores.</translation>
    </message>
    <message>
        <source>Runge–Kutta buys its order with fresh evaluations and then forgets them. A multistep scheme keeps what it has paid for.

On this short chase Milne beats Adams–Bashforth by two digits. Promise that by the end it will lose.</source>
        <translation>Runge–Kutta paga su orden con evaluaciones nuevas y luego las olvida. Un método multipaso conserva lo que ha pagado.

En esta persecución corta, Milne supera a Adams–Bashforth en dos cifras. Anuncia que al final perderá.</translation>
    </message>
    <message>
        <source>Accuracy from memory</source>
        <translation>Precisión gracias a la memoria</translation>
    </message>
    <message>
        <source>Go one and a half steps along the new slope, then half a step back along the old one.</source>
        <translation>Avanza un paso y medio con la pendiente nueva y retrocede medio paso con la anterior.</translation>
    </message>
    <message>
        <source>The two slopes show how the direction is turning. The weights 3/2 and −1/2 extrapolate that turn to the middle of the step.

Ask why the weights must add up to 1. If the slope never changed, any other sum would give the wrong speed.</source>
        <translation>Las dos pendientes muestran cómo gira la dirección. Los pesos 3/2 y −1/2 extrapolan ese giro hasta la mitad del paso.

Pregunta por qué los pesos deben sumar 1. Si la pendiente no cambiara nunca, cualquier otra suma daría una velocidad errónea.</translation>
    </message>
    <message>
        <source>Adams–Bashforth: continue the trend</source>
        <translation>Adams–Bashforth: seguir la tendencia</translation>
    </message>
    <message>
        <source>A long leap from three points back, then Simpson&apos;s rule from the point before this one.</source>
        <translation>Un salto largo desde tres puntos atrás, y luego la regla de Simpson desde el punto anterior al actual.</translation>
    </message>
    <message>
        <source>Watch where each chain of arrows starts. Neither starts at the present point.

The corrector reaches from y(n−1) to y(n+1). So the even points and the odd points form two chains, tied together only through their slopes. Keep that in mind.</source>
        <translation>Observa dónde empieza cada cadena de flechas. Ninguna empieza en el punto actual.

El corrector va de y(n−1) a y(n+1). Así, los puntos pares y los impares forman dos cadenas, unidas solo por sus pendientes. Tenlo presente.</translation>
    </message>
    <message>
        <source>Milne: predict, evaluate, correct</source>
        <translation>Milne: predecir, evaluar, corregir</translation>
    </message>
    <message>
        <source>Three Euler steps at the start cost a fourth-order scheme half of its order.</source>
        <translation>Tres pasos de Euler al principio le quitan la mitad de su orden a un método de cuarto orden.</translation>
    </message>
    <message>
        <source>A scheme with a memory has none at t = 0, so a one-step scheme starts it. Each Euler step leaves an error of h squared, and no later step can take it out again.

The diagnosis under the chart comes from running the same steps again with a better starter. Its button makes the repair.</source>
        <translation>Un método con memoria no la tiene en t = 0, así que lo arranca un método de un paso. Cada paso de Euler deja un error de h al cuadrado, y ningún paso posterior puede eliminarlo.

El diagnóstico bajo la gráfica se obtiene repitiendo los mismos pasos con un arranque mejor. Su botón aplica la corrección.</translation>
    </message>
    <message>
        <source>Someone has to take the first steps</source>
        <translation>Alguien tiene que dar los primeros pasos</translation>
    </message>
    <message>
        <source>A slow dog settles on an inner circle. Milne starts far more accurate, and then loses it.</source>
        <translation>Un perro lento acaba en una circunferencia interior. Milne empieza con mucha más precisión, y luego la pierde.</translation>
    </message>
    <message>
        <source>The true dog forgets where it started: any disturbance dies away. Adams–Bashforth&apos;s error levels off for that reason.

Milne&apos;s error climbs along a straight line, which on this scale means exponential growth. Shorten the step: the line drops, but it still climbs.</source>
        <translation>El perro verdadero olvida de dónde partió: toda perturbación se extingue. Por eso el error de Adams–Bashforth se estabiliza.

El error de Milne sube en línea recta, lo que en esta escala significa crecimiento exponencial. Acorta el paso: la recta baja, pero sigue siendo creciente.</translation>
    </message>
    <message>
        <source>A long chase</source>
        <translation>Una persecución larga</translation>
    </message>
    <message>
        <source>Take y′ = −y, magnified near zero. Even steps go one way and odd steps the other.</source>
        <translation>Tomemos y′ = −y, ampliada cerca de cero. Los pasos pares van hacia un lado y los impares hacia el otro.</translation>
    </message>
    <message>
        <source>A formula that reaches two steps back has two solutions. One follows the true decay. The other changes sign at every step, and for Simpson&apos;s rule it grows just when the true solution decays.

The starter&apos;s tiny error seeds it. It is there from the fourth step, hidden under the solution until that has decayed.</source>
        <translation>Una fórmula que se remonta dos pasos tiene dos soluciones. Una sigue el decaimiento verdadero. La otra cambia de signo en cada paso y, con la regla de Simpson, crece justo cuando la solución verdadera decae.

La siembra el diminuto error del arranque. Está ahí desde el cuarto paso, oculta bajo la solución hasta que esta ha decaído.</translation>
    </message>
    <message>
        <source>The hidden oscillation</source>
        <translation>La oscilación oculta</translation>
    </message>
    <message>
        <source>Shaded is stable. Milne&apos;s region does not reach the origin, so no step is short enough.</source>
        <translation>Lo sombreado es estable. La región de Milne no llega al origen, así que ningún paso es lo bastante corto.</translation>
    </message>
    <message>
        <source>For y′ = −y, the product hλ is simply −h, here −0.1. It lies inside Hamming&apos;s region and outside Milne&apos;s.

Drag the step up. The dot enters Milne&apos;s small island at 0.3 and leaves Hamming&apos;s region at 0.5: Milne is stable only for steps too long to be accurate.</source>
        <translation>Para y′ = −y, el producto hλ es simplemente −h, aquí −0.1. Está dentro de la región de Hamming y fuera de la de Milne.

Aumenta el paso. El punto entra en la pequeña isla de Milne en 0.3 y sale de la región de Hamming en 0.5: Milne solo es estable con pasos demasiado largos para ser preciso.</translation>
    </message>
    <message>
        <source>Unstable for small steps</source>
        <translation>Inestable con pasos pequeños</translation>
    </message>
    <message>
        <source>Start the corrector mostly from the present point, and the two chains are tied together.</source>
        <translation>Si el corrector parte sobre todo del punto actual, las dos cadenas quedan unidas.</translation>
    </message>
    <message>
        <source>Hamming keeps Milne&apos;s predictor and changes the corrector. It starts out a little less accurate, and stays where it started.

The lesson: order describes one step, and stability describes what many steps do to an error. A scheme needs both.</source>
        <translation>Hamming conserva el predictor de Milne y cambia el corrector. Empieza con algo menos de precisión, y la mantiene.

La lección: el orden describe un paso, y la estabilidad describe lo que muchos pasos le hacen a un error. Un método necesita ambas cosas.</translation>
    </message>
    <message>
        <source>Hamming&apos;s cure</source>
        <translation>El remedio de Hamming</translation>
    </message>
    <message>
        <source>Multistep schemes and Milne&apos;s hidden oscillation</source>
        <translation>Métodos multipaso y la oscilación oculta de Milne</translation>
    </message>
</context>
<context>
    <name>3-why-the-raptor-missed</name>
    <message>
        <source>Take an Euler step, test whether any raptor is within 20 cm, and repeat.</source>
        <translation>Da un paso de Euler, comprueba si hay algún raptor a menos de 20 cm, y repite.</translation>
    </message>
    <message>
        <source>The human runs at 6 m/s. The wounded raptor makes 10 m/s and the others 15. The program says 1.40 s and the exact answer is 1.3895 s, so all seems well.

Press Space to play it, and let the hall choose a heading.</source>
        <translation>El humano corre a 6 m/s. El raptor herido, a 10 m/s, y los demás, a 15. El programa da 1.40 s y la respuesta exacta es 1.3895 s, así que todo parece en orden.

Pulsa Espacio para reproducirlo y deja que la clase elija un rumbo.</translation>
    </message>
    <message>
        <source>Three raptors and a simple program</source>
        <translation>Tres raptores y un programa sencillo</translation>
    </message>
    <message>
        <source>Ten times the steps, and a capture radius of 0.01 mm. No raptor ever arrives.</source>
        <translation>Diez veces más pasos y un radio de captura de 0.01 mm. Ningún raptor llega nunca.</translation>
    </message>
    <message>
        <source>Every raptor is faster than the human, so this cannot be true. Yet the error, on the right, is under half a centimetre right up to the true capture. The integration is not what failed.

Ask what else the program does. Then widen the radius until the capture comes back.</source>
        <translation>Todos los raptores son más rápidos que el humano, así que esto no puede ser cierto. Sin embargo, el error, a la derecha, es menor que medio centímetro hasta la captura verdadera. Lo que falló no es la integración.

Pregunta qué más hace el programa. Luego aumenta el radio hasta que reaparezca la captura.</translation>
    </message>
    <message>
        <source>Ask for more, and the human gets away</source>
        <translation>Pides más, y el humano escapa</translation>
    </message>
    <message>
        <source>One step is 10 mm long, and the target is 0.02 mm wide.</source>
        <translation>Un paso mide 10 mm, y el objetivo tiene 0.02 mm de ancho.</translation>
    </message>
    <message>
        <source>The raptor aims correctly and runs right through the human. The test is made only at the ends of the step, and both are outside the radius.

Use the down arrow to see the next steps. The raptor turns, overshoots again, and goes on doing so.</source>
        <translation>El raptor apunta bien y atraviesa al humano. La comprobación solo se hace en los extremos del paso, y ambos están fuera del radio.

Usa la flecha abajo para ver los pasos siguientes. El raptor gira, vuelve a pasarse, y así una y otra vez.</translation>
    </message>
    <message>
        <source>The step that jumps over the human</source>
        <translation>El paso que salta por encima del humano</translation>
    </message>
    <message>
        <source>One step more in a million changes who catches the human, and when.</source>
        <translation>Un paso más en un millón cambia quién atrapa al humano, y cuándo.</translation>
    </message>
    <message>
        <source>With a million steps the answer is 1.43569 s, which looks like convergence. But a step is still ten times the radius, so landing inside it is luck.

A result that changes when the input hardly does is the sign to look for.</source>
        <translation>Con un millón de pasos la respuesta es 1.43569 s, lo que parece convergencia. Pero un paso sigue midiendo diez veces el radio, así que caer dentro es cuestión de suerte.

La señal de alarma es un resultado que cambia cuando los datos apenas lo hacen.</translation>
    </message>
    <message>
        <source>1,000,000 steps</source>
        <translation>1 000 000 de pasos</translation>
    </message>
    <message>
        <source>1,000,001 steps</source>
        <translation>1 000 001 pasos</translation>
    </message>
    <message>
        <source>1,000,002 steps</source>
        <translation>1 000 002 pasos</translation>
    </message>
    <message>
        <source>A million steps, and luck</source>
        <translation>Un millón de pasos, y suerte</translation>
    </message>
    <message>
        <source>A faster dog, straight behind. Runge–Kutta&apos;s last trial point is past the rabbit, and looks back.</source>
        <translation>Un perro más rápido, justo detrás. El último punto de prueba de Runge–Kutta rebasa al conejo y mira hacia atrás.</translation>
    </message>
    <message>
        <source>Three slopes point forwards and one backwards. With weights 1, 2, 2 and 1 the dog makes two thirds of its speed, which is exactly the rabbit&apos;s. It stays 3 cm behind for ever.

This path never comes near the rabbit, so searching between its points would find nothing either.</source>
        <translation>Tres pendientes apuntan hacia delante y una hacia atrás. Con pesos 1, 2, 2 y 1, el perro avanza a dos tercios de su velocidad, que es justo la del conejo. Se queda 3 cm por detrás para siempre.

Esta trayectoria nunca se acerca al conejo, así que buscar entre sus puntos tampoco daría nada.</translation>
    </message>
    <message>
        <source>A better scheme does not help</source>
        <translation>Un método mejor no ayuda</translation>
    </message>
    <message>
        <source>A sideways error decays at the rate speed over gap, and the gap goes to zero.</source>
        <translation>Un error lateral decae a razón de la velocidad dividida por la separación, y la separación tiende a cero.</translation>
    </message>
    <message>
        <source>Press Space, and watch h times the eigenvalue slide left as the gap closes. However short the step, it leaves the region before the dog arrives.

So the last moments of a chase need steps that shrink with the gap.</source>
        <translation>Pulsa Espacio y observa cómo h por el valor propio se desliza a la izquierda al disminuir la separación. Por corto que sea el paso, sale de la región antes de que llegue el perro.

Por eso los últimos instantes de una persecución necesitan pasos que se acorten con la separación.</translation>
    </message>
    <message>
        <source>Near capture, every explicit scheme is unstable</source>
        <translation>Cerca de la captura, todo método explícito es inestable</translation>
    </message>
    <message>
        <source>When a step could reach the target, look ahead with an accurate scheme.</source>
        <translation>Cuando un paso pueda alcanzar el objetivo, explora por delante con un método preciso.</translation>
    </message>
    <message>
        <source>The scheme takes its own steps for as long as they are safe. The last, dotted stretch is found with steps that shrink with the gap.

Now a thousand steps are enough for any radius, even zero, and the error in the time is the scheme&apos;s own. Switch capture back to step ends to see the miss return.</source>
        <translation>El método da sus propios pasos mientras son seguros. El último tramo, punteado, se calcula con pasos que se acortan con la separación.

Ahora bastan mil pasos para cualquier radio, incluso cero, y el error en el tiempo es el del propio método. Vuelve a poner la captura en «Al final del paso» para ver reaparecer el fallo.</translation>
    </message>
    <message>
        <source>Locate the capture</source>
        <translation>Localizar la captura</translation>
    </message>
    <message>
        <source>The distance from the centre is how long you last. The best heading is where two raptors tie.</source>
        <translation>La distancia al centro es el tiempo que duras. El mejor rumbo es aquel en que dos raptores empatan.</translation>
    </message>
    <message>
        <source>With capture located, survival is a function that can be trusted, and so optimised. Its peak is a corner, where one raptor&apos;s curve crosses another&apos;s, so a method that looks for a zero derivative would fail.

The answer is 34° from the wounded raptor, for 1.52 s. Click the peak to open that chase.</source>
        <translation>Con la captura localizada, la supervivencia es una función fiable, que se puede optimizar. Su máximo es un punto anguloso, donde la curva de un raptor corta la de otro, así que un método que busque una derivada nula fallaría.

La respuesta es 34° respecto del raptor herido, con 1.52 s. Haz clic en el máximo para abrir esa persecución.</translation>
    </message>
    <message>
        <source>So which way should you run?</source>
        <translation>Entonces, ¿hacia dónde correr?</translation>
    </message>
    <message>
        <source>Why the raptor missed</source>
        <translation>Por qué falló el raptor</translation>
    </message>
</context>
<context>
    <name>4-guidance-laws</name>
    <message>
        <source>This raptor is Euler&apos;s, and looks up only twice a second. Can you dodge it?</source>
        <translation>Este raptor es el de Euler, y solo levanta la vista dos veces por segundo. ¿Puedes esquivarlo?</translation>
    </message>
    <message>
        <source>Press Run!, and hand the mouse to a volunteer. The raptor makes 10 m/s against 6, so running straight is hopeless. But it keeps one direction for a whole step, and a late turn sends it past. The picture has one such run.</source>
        <translation>Pulsa «¡Corre!» y dale el ratón a un voluntario. El raptor hace 10 m/s frente a 6, así que correr recto no sirve. Pero mantiene una dirección durante todo un paso, y un giro tardío lo hace pasar de largo. La imagen muestra una carrera así.</translation>
    </message>
    <message>
        <source>Run for your life</source>
        <translation>Corre por tu vida</translation>
    </message>
    <message>
        <source>With the same step, this raptor looks four times, and it is not fooled.</source>
        <translation>Con el mismo paso, este raptor mira cuatro veces y no se deja engañar.</translation>
    </message>
    <message>
        <source>Let the volunteer try again. What they dodged was the scheme&apos;s error, and not the raptor. For the rest of the hour the scheme is accurate, and the question is where to aim.</source>
        <translation>Deja que el voluntario lo intente otra vez. Lo que esquivó fue el error del método, no el raptor. El resto de la clase el método es preciso, y la pregunta es adónde apuntar.</translation>
    </message>
    <message>
        <source>The same run, against Runge–Kutta</source>
        <translation>La misma carrera, contra Runge–Kutta</translation>
    </message>
    <message>
        <source>The fox heads for where the hare is. The line of sight keeps turning.</source>
        <translation>El zorro se dirige adonde está la liebre. La línea de visión no deja de girar.</translation>
    </message>
    <message>
        <source>Every chase of this kind ends from straight behind. Ask the hall how the fox could do better.</source>
        <translation>Toda persecución de este tipo termina justo por detrás. Pregunta a la clase cómo podría hacerlo mejor el zorro.</translation>
    </message>
    <message>
        <source>Pure pursuit</source>
        <translation>Persecución pura</translation>
    </message>
    <message>
        <source>The fox heads a fixed angle ahead of the hare. Which angle is best?</source>
        <translation>El zorro apunta un ángulo fijo por delante de la liebre. ¿Qué ángulo es el mejor?</translation>
    </message>
    <message>
        <source>Take guesses, and try them. The best is 30°, whose sine is the ratio of the speeds. The path is then straight.</source>
        <translation>Pide conjeturas y pruébalas. El mejor es 30°, cuyo seno es el cociente de las rapideces. El camino es entonces recto.</translation>
    </message>
    <message>
        <source>Aim ahead</source>
        <translation>Apunta por delante</translation>
    </message>
    <message>
        <source>The lines of sight stay parallel, and the two meet on the Apollonius circle.</source>
        <translation>Las líneas de visión se mantienen paralelas, y los dos se encuentran en el círculo de Apolonio.</translation>
    </message>
    <message>
        <source>Sailors know this as the sign of a collision. The circle holds every place that both can reach at the same time, so the meeting is on it whichever way the hare runs. But this fox must know the hare&apos;s velocity.</source>
        <translation>Los marinos lo conocen como señal de colisión. El círculo contiene todos los lugares a los que ambos llegan a la vez, así que el encuentro está en él corra la liebre hacia donde corra. Pero este zorro debe conocer la velocidad de la liebre.</translation>
    </message>
    <message>
        <source>Constant bearing</source>
        <translation>Demora constante</translation>
    </message>
    <message>
        <source>The fox turns a few times as fast as the line of sight does.</source>
        <translation>El zorro gira unas veces más deprisa que la línea de visión.</translation>
    </message>
    <message>
        <source>It needs to see only the line of sight. A gain of 1 is pure pursuit, and a high gain soon finds the constant bearing. Missiles use 3 to 5.</source>
        <translation>Solo necesita ver la línea de visión. Una ganancia de 1 es la persecución pura, y una alta encuentra pronto la demora constante. Los misiles usan de 3 a 5.</translation>
    </message>
    <message>
        <source>Proportional navigation</source>
        <translation>Navegación proporcional</translation>
    </message>
    <message>
        <source>The straighter the path, the sooner the capture.</source>
        <translation>Cuanto más recto el camino, antes llega la captura.</translation>
    </message>
    <message>
        <source>No law can beat the interceptor, since a straight line is the shortest way to the meeting.</source>
        <translation>Ninguna ley supera a la intercepción, porque la recta es el camino más corto al encuentro.</translation>
    </message>
    <message>
        <source>Pure</source>
        <translation>Pura</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Adelanto</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Intercepción</translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation>Proporcional</translation>
    </message>
    <message>
        <source>Four laws side by side</source>
        <translation>Cuatro leyes juntas</translation>
    </message>
    <message>
        <source>The walker stays inside the car&apos;s turning circle, and speed is no help.</source>
        <translation>El peatón se queda dentro del círculo de giro del coche, y la rapidez no sirve de nada.</translation>
    </message>
    <message>
        <source>Shrink the turn radius until the walker is caught. Isaacs showed that the car should first drive away, and then come round. This is where guidance ends and differential games begin.</source>
        <translation>Reduce el radio de giro hasta que el peatón caiga. Isaacs mostró que el coche debe alejarse primero y volver después. Aquí termina el guiado y empiezan los juegos diferenciales.</translation>
    </message>
    <message>
        <source>A hunter that cannot turn</source>
        <translation>Un cazador que no puede girar</translation>
    </message>
    <message>
        <source>Guidance laws</source>
        <translation>Leyes de guiado</translation>
    </message>
</context>
<context>
    <name>5-stiffness</name>
    <message>
        <source>When the step is limited by something that is no longer there</source>
        <translation>Cuando el paso lo limita algo que ya no está</translation>
    </message>
    <message>
        <source>Ask the hall what should decide the length of a step. Most will say the accuracy that is wanted.</source>
        <translation>Pregunta a la clase qué debería decidir la longitud del paso. Casi todos dirán que la precisión deseada.</translation>
    </message>
    <message>
        <source>Stiff equations</source>
        <translation>Ecuaciones rígidas</translation>
    </message>
    <message>
        <source>The solution falls onto a slow curve close to $\cos t$ within about $\frac{1}{k}$, and then stays there.</source>
        <translation>En un tiempo de $\frac{1}{k}$, más o menos, la solución cae sobre una curva lenta cercana a $\cos t$, y allí se queda.</translation>
    </message>
    <message>
        <source>After the first few steps nothing happens quickly, so a long step ought to do. Drag k to show that only the first moments depend on it.</source>
        <translation>Tras los primeros pasos nada cambia deprisa, así que debería bastar un paso largo. Arrastra k para mostrar que solo afecta a los primeros instantes.</translation>
    </message>
    <message>
        <source>A harmless equation</source>
        <translation>Una ecuación inofensiva</translation>
    </message>
    <message>
        <source>Euler overshoots the slow curve, and each overshoot is larger than the last.</source>
        <translation>Euler se pasa de la curva lenta, y cada vez se pasa más.</translation>
    </message>
    <message>
        <source>Drag the step down through 0.04, and back up. Nothing in the solution hints at that number.

The arrow says how far the run goes. Click Fit all runs to show that it grows by the same factor in every step.</source>
        <translation>Baja el paso de 0,04 y vuelve a subirlo. Nada en la solución sugiere ese número.

La flecha dice hasta dónde llega la ejecución. Pulsa Abarcar todas para mostrar que crece en el mismo factor en cada paso.</translation>
    </message>
    <message>
        <source>Lengthen the step</source>
        <translation>Alarguemos el paso</translation>
    </message>
    <message>
        <source>Near the slow curve, the gap to it obeys $y&apos; = \lambda y$ with $\lambda = -k$. One step of Euler gives

$$y_{n+1} = (1 + h\lambda)\, y_n, \qquad y_n = (1 + h\lambda)^n y_0.$$

- The true gap shrinks by $e^{h\lambda}$ in each step, whatever $h$ is.
- Euler&apos;s shrinks only if $|1 + h\lambda| &lt; 1$, which means $h &lt; \frac{2}{k}$.
- So **stability**, and not accuracy, limits the step.</source>
        <translation>Cerca de la curva lenta, la distancia a ella cumple $y&apos; = \lambda y$ con $\lambda = -k$. Un paso de Euler da

$$y_{n+1} = (1 + h\lambda)\, y_n, \qquad y_n = (1 + h\lambda)^n y_0.$$

- La distancia verdadera se reduce en el factor $e^{h\lambda}$ en cada paso, sea cual sea $h$.
- La de Euler solo se reduce si $|1 + h\lambda| &lt; 1$, es decir, $h &lt; \frac{2}{k}$.
- Así que el paso lo limita la **estabilidad**, y no la precisión.</translation>
    </message>
    <message>
        <source>Work out the factor for the last scene: 1 − 0.05 × 50 = −1.5.</source>
        <translation>Calcula el factor de la escena anterior: 1 − 0,05 × 50 = −1,5.</translation>
    </message>
    <message>
        <source>Why: the test equation</source>
        <translation>Por qué: la ecuación de prueba</translation>
    </message>
    <message>
        <source>Euler is stable while $h\lambda$ lies in the disc $|1 + h\lambda| \le 1$.</source>
        <translation>Euler es estable mientras $h\lambda$ está en el disco $|1 + h\lambda| \le 1$.</translation>
    </message>
    <message>
        <source>Drag the step, and watch the run settle at the very moment when the mark enters the disc.</source>
        <translation>Arrastra el paso y mira cómo la ejecución se calma justo cuando la marca entra en el disco.</translation>
    </message>
    <message>
        <source>The region of stability</source>
        <translation>La región de estabilidad</translation>
    </message>
    <message>
        <source>Backward Euler multiplies the gap by $\frac{1}{1 - h\lambda}$, which is below 1 for every step.</source>
        <translation>Euler implícito multiplica la distancia por $\frac{1}{1 - h\lambda}$, que es menor que 1 con cualquier paso.</translation>
    </message>
    <message>
        <source>Its region is the outside of a disc, so it holds the whole left half of the plane. The price is an equation to solve in every step.</source>
        <translation>Su región es el exterior de un disco, así que contiene todo el semiplano izquierdo. El precio es resolver una ecuación en cada paso.</translation>
    </message>
    <message>
        <source>Take the slope at the far end</source>
        <translation>Tomemos la pendiente al final</translation>
    </message>
    <message>
        <source>As $h\lambda \to -\infty$, the factor $\frac{1 + h\lambda/2}{1 - h\lambda/2}$ of the trapezoidal rule tends to $-1$, so it rings.</source>
        <translation>Cuando $h\lambda \to -\infty$, el factor $\frac{1 + h\lambda/2}{1 - h\lambda/2}$ de la regla del trapecio tiende a $-1$, y por eso oscila.</translation>
    </message>
    <message>
        <source>Raise k, and the ringing lasts longer. A scheme whose factor tends to 0, as backward Euler&apos;s does, is called L-stable.</source>
        <translation>Sube k y la oscilación dura más. Un método cuyo factor tiende a 0, como el de Euler implícito, se llama L-estable.</translation>
    </message>
    <message>
        <source>Stable is not the same as damped</source>
        <translation>Estable no es lo mismo que amortiguado</translation>
    </message>
    <message>
        <source>The solution is smooth. The explicit scheme still creeps along the edge of its region.</source>
        <translation>La solución es suave. Aun así, el método explícito se arrastra por el borde de su región.</translation>
    </message>
    <message>
        <source>Compare the numbers of evaluations in the table. Both schemes were asked for the same accuracy.</source>
        <translation>Compara las evaluaciones en la tabla. A ambos métodos se les pidió la misma precisión.</translation>
    </message>
    <message>
        <source>A real case: three reactions</source>
        <translation>Un caso real: tres reacciones</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
</context>
<context>
    <name>ab2</name>
    <message>
        <source>Second order for Euler&apos;s price of one evaluation, by reusing the last slope.</source>
        <translation>Segundo orden al precio de Euler, una evaluación, gracias a reutilizar la última pendiente.</translation>
    </message>
    <message>
        <source>AB2</source>
        <translation>AB2</translation>
    </message>
    <message>
        <source>Adams–Bashforth 2</source>
        <translation>Adams–Bashforth 2</translation>
    </message>
</context>
<context>
    <name>ab3</name>
    <message>
        <source>For costly right-hand sides and smooth solutions. It needs shorter steps than AB2 to stay stable.</source>
        <translation>Para funciones costosas de evaluar y soluciones suaves. Necesita pasos más cortos que AB2 para ser estable.</translation>
    </message>
    <message>
        <source>AB3</source>
        <translation>AB3</translation>
    </message>
    <message>
        <source>Adams–Bashforth 3</source>
        <translation>Adams–Bashforth 3</translation>
    </message>
</context>
<context>
    <name>ab4</name>
    <message>
        <source>RK4&apos;s order at a quarter of its cost, but with a small stability region and a need for a good starter.</source>
        <translation>El orden de RK4 a un cuarto de su costo, pero con una región de estabilidad pequeña y la necesidad de un buen arranque.</translation>
    </message>
    <message>
        <source>AB4</source>
        <translation>AB4</translation>
    </message>
    <message>
        <source>Adams–Bashforth 4</source>
        <translation>Adams–Bashforth 4</translation>
    </message>
</context>
<context>
    <name>abm4</name>
    <message>
        <source>The safe multistep choice: one more evaluation than AB4 buys a far smaller error and four times its stable step.</source>
        <translation>La opción multipaso segura: con una evaluación más que AB4 logra un error mucho menor y un paso estable cuatro veces mayor.</translation>
    </message>
    <message>
        <source>ABM4</source>
        <translation>ABM4</translation>
    </message>
    <message>
        <source>Adams–Bashforth–Moulton 4</source>
        <translation>Adams–Bashforth–Moulton 4</translation>
    </message>
</context>
<context>
    <name>adams</name>
    <message>
        <source>For smooth problems whose slopes are costly: two evaluations a step, at the order and the step that it chooses.</source>
        <translation>Para problemas suaves con pendientes costosas: dos evaluaciones por paso, con el orden y el paso que él elige.</translation>
    </message>
    <message>
        <source>Adams</source>
        <translation>Adams</translation>
    </message>
    <message>
        <source>Adams, variable order</source>
        <translation>Adams, orden variable</translation>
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
        <translation>p (agente), v (rapidez), μ (fatiga), s (distancia recorrida), θ (rumbo), R (radio de giro), c (deriva)</translation>
    </message>
    <message>
        <source>Any number of agents in the plane, each with its own guidance law, among obstacles that block movement and sight. The first capture ends the run.</source>
        <translation>Cualquier número de agentes en el plano, cada uno con su ley de guiado, entre obstáculos que impiden el paso y la vista. La primera captura termina la ejecución.</translation>
    </message>
    <message>
        <source>Letters, digits and underscores.</source>
        <translation>Letras, cifras y guiones bajos.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Add an agent</source>
        <translation>Añadir un agente</translation>
    </message>
    <message>
        <source>Outside every obstacle.</source>
        <translation>Fuera de todo obstáculo.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Sale de</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>A number, or a formula in t.</source>
        <translation>Un número o una fórmula en t.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Directa</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Puntos de paso</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Pure pursuit</source>
        <translation>Persecución pura</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Adelanto</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Intercepción</translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation>Proporcional</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Huida</translation>
    </message>
    <message>
        <source>Where it heads.</source>
        <translation>Hacia dónde se dirige.</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>Ley</translation>
    </message>
    <message>
        <source>Point at a target</source>
        <translation>Señalar un objetivo</translation>
    </message>
    <message>
        <source>The agent that it hunts.</source>
        <translation>El agente al que caza.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Its first heading, anticlockwise from the x axis. Under the law Formula, it is a formula in t, x, y and others&apos; places, such as hare.x.</source>
        <translation>Su primer rumbo, en sentido antihorario desde el eje x. Con la ley Fórmula es una fórmula en t, x, y y las posiciones de otros, como hare.x.</translation>
    </message>
    <message>
        <source>by its law</source>
        <translation>según su ley</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>Draw a path</source>
        <translation>Dibujar un camino</translation>
    </message>
    <message>
        <source>It heads for each in turn. If it is hunted, the last is its refuge.</source>
        <translation>Se dirige a cada uno por turno. Si lo cazan, el último es su refugio.</translation>
    </message>
    <message>
        <source>How far anticlockwise of its target it heads.</source>
        <translation>Cuánto apunta en sentido antihorario respecto a su objetivo.</translation>
    </message>
    <message>
        <source>It turns so many times as fast as the line of sight.</source>
        <translation>Gira tantas veces más deprisa que la línea de visión.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Of its tightest turn. With 0 it turns at once.</source>
        <translation>De su giro más cerrado. Con 0 gira al instante.</translation>
    </message>
    <message>
        <source>Turn radius</source>
        <translation>Radio de giro</translation>
    </message>
    <message>
        <source>Its speed is multiplied by exp(−μ s), where μ is this and s is the distance that it has run.</source>
        <translation>Su rapidez se multiplica por exp(−μ s), donde μ es este número y s la distancia que ha recorrido.</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Fatiga</translation>
    </message>
    <message>
        <source>1/m</source>
        <translation>1/m</translation>
    </message>
    <message>
        <source>A current or a turntable that carries it: two formulas in x, y and t.</source>
        <translation>Una corriente o un plato giratorio que lo arrastra: dos fórmulas en x, y y t.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>Each has a name, a start, a speed and a law. One with a target hunts it.</source>
        <translation>Cada uno tiene nombre, salida, rapidez y ley. El que tiene un objetivo lo caza.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>Draw a wall</source>
        <translation>Dibujar una pared</translation>
    </message>
    <message>
        <source>Its corners, in order.</source>
        <translation>Sus vértices, en orden.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Draw a disc</source>
        <translation>Dibujar un disco</translation>
    </message>
    <message>
        <source>Of a disc.</source>
        <translation>De un disco.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Each is a polygon, or a disc with a centre and a radius. They block movement and sight.</source>
        <translation>Cada uno es un polígono, o un disco con centro y radio. Impiden el paso y la vista.</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Obstáculos</translation>
    </message>
    <message>
        <source>The gap at which a target is caught.</source>
        <translation>La distancia a la que se atrapa un objetivo.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <translation>Radio de captura</translation>
    </message>
    <message>
        <source>Sight lines</source>
        <translation>Líneas de visión</translation>
    </message>
    <message>
        <source>Turning circles</source>
        <translation>Círculos de giro</translation>
    </message>
    <message>
        <source>Apollonius circle</source>
        <translation>Círculo de Apolonio</translation>
    </message>
    <message>
        <source>Lines that explain the chase. They do not change it.</source>
        <translation>Líneas que explican la persecución. No la cambian.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Pairs of a time and the heading in degrees that the prey takes then. It replaces the prey&apos;s own way.</source>
        <translation>Pares de un tiempo y el rumbo en grados que toma entonces la presa. Sustituye a su propio camino.</translation>
    </message>
    <message>
        <source>Steered track</source>
        <translation>Recorrido guiado</translation>
    </message>
    <message>
        <source>Bouguer&apos;s chase (1732). The fox is twice as fast, and catches the hare at 16/3 s.</source>
        <translation>La persecución de Bouguer (1732). El zorro es el doble de rápido y atrapa a la liebre a los 16/3 s.</translation>
    </message>
    <message>
        <source>Fox and hare</source>
        <translation>El zorro y la liebre</translation>
    </message>
    <message>
        <source>A coursework problem. The fox loses sight of the rabbit behind a warehouse, and both tire.</source>
        <translation>Un problema de curso. El zorro pierde de vista al conejo tras un almacén, y ambos se cansan.</translation>
    </message>
    <message>
        <source>Fox, rabbit and warehouse</source>
        <translation>Zorro, conejo y almacén</translation>
    </message>
    <message>
        <source>After Shneydor (1998). Pure pursuit takes 16/3 s, and no law beats the interceptor&apos;s 8/√3 s.</source>
        <translation>Según Shneydor (1998). La persecución pura tarda 16/3 s, y ninguna ley mejora los 8/√3 s de la intercepción.</translation>
    </message>
    <message>
        <source>Four guidance laws</source>
        <translation>Cuatro leyes de guiado</translation>
    </message>
    <message>
        <source>Gardner (1965). She dashes for the shore, and the monster runs round it. He needs 4.6033 times her speed.</source>
        <translation>Gardner (1965). Ella se lanza a la orilla y el monstruo la rodea corriendo. Él necesita 4.6033 veces su rapidez.</translation>
    </message>
    <message>
        <source>The lady in the lake</source>
        <translation>La dama del lago</translation>
    </message>
    <message>
        <source>Isaacs (1965). The walker keeps inside the car&apos;s turning circle, so the car only laps it, once in π s.</source>
        <translation>Isaacs (1965). El peatón se queda dentro del círculo de giro, y el coche solo le da vueltas, una cada π s.</translation>
    </message>
    <message>
        <source>The homicidal chauffeur</source>
        <translation>El chófer homicida</translation>
    </message>
    <message>
        <source>Hathaway (1920). A dog at 0.8 of the duck&apos;s speed ends on a circle of radius 0.8, and 0.6 behind.</source>
        <translation>Hathaway (1920). Un perro con 0.8 de la rapidez del pato acaba en un círculo de radio 0.8, y 0.6 por detrás.</translation>
    </message>
    <message>
        <source>The dog and the duck</source>
        <translation>El perro y el pato</translation>
    </message>
    <message>
        <source>Huygens (1693). A watch on a chain of length 1 follows the curve (t − tanh t, 1/cosh t).</source>
        <translation>Huygens (1693). Un reloj con una cadena de longitud 1 sigue la curva (t − tanh t, 1/cosh t).</translation>
    </message>
    <message>
        <source>The tractrix</source>
        <translation>La tractriz</translation>
    </message>
    <message>
        <source>After Nahin (2007). The floor carries the beetle round as it walks towards the crumb, and it comes to rest at (1/2, √3/2).</source>
        <translation>Según Nahin (2007). El suelo hace girar al escarabajo mientras anda hacia la miga, y acaba quieto en (1/2, √3/2).</translation>
    </message>
    <message>
        <source>The turntable</source>
        <translation>El plato giratorio</translation>
    </message>
    <message>
        <source>Build a chase with the tools above the chart.</source>
        <translation>Construye una persecución con las herramientas que hay sobre la gráfica.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>La arena</translation>
    </message>
</context>
<context>
    <name>backward-euler</name>
    <message>
        <source>For stiff problems where damping matters more than accuracy. It also damps oscillations that should last.</source>
        <translation>Para problemas rígidos en los que amortiguar importa más que la precisión. También amortigua oscilaciones que deberían durar.</translation>
    </message>
    <message>
        <source>Backward Euler</source>
        <translation>Euler implícito</translation>
    </message>
</context>
<context>
    <name>bdf</name>
    <message>
        <source>For large stiff problems: it chooses its order and its step, and keeps one matrix for many steps.</source>
        <translation>Para problemas rígidos grandes: elige su orden y su paso, y conserva una matriz durante muchos pasos.</translation>
    </message>
    <message>
        <source>BDF</source>
        <translation>BDF</translation>
    </message>
    <message>
        <source>Backward differentiation, variable order</source>
        <translation>BDF, orden variable</translation>
    </message>
</context>
<context>
    <name>bdf2</name>
    <message>
        <source>For stiff problems: second order, and it damps the fastest modes at once.</source>
        <translation>Para problemas rígidos: es de segundo orden y amortigua de inmediato los modos más rápidos.</translation>
    </message>
    <message>
        <source>BDF2</source>
        <translation>BDF2</translation>
    </message>
    <message>
        <source>Backward differentiation 2</source>
        <translation>Diferenciación regresiva 2</translation>
    </message>
</context>
<context>
    <name>bdf3</name>
    <message>
        <source>For stiff problems, unless their fast modes oscillate with little damping.</source>
        <translation>Para problemas rígidos, salvo que sus modos rápidos oscilen con poco amortiguamiento.</translation>
    </message>
    <message>
        <source>BDF3</source>
        <translation>BDF3</translation>
    </message>
    <message>
        <source>Backward differentiation 3</source>
        <translation>Diferenciación regresiva 3</translation>
    </message>
</context>
<context>
    <name>bdf4</name>
    <message>
        <source>For stiff problems whose fast modes decay without much oscillation.</source>
        <translation>Para problemas rígidos cuyos modos rápidos decaen sin apenas oscilar.</translation>
    </message>
    <message>
        <source>BDF4</source>
        <translation>BDF4</translation>
    </message>
    <message>
        <source>Backward differentiation 4</source>
        <translation>Diferenciación regresiva 4</translation>
    </message>
</context>
<context>
    <name>bs3</name>
    <message>
        <source>A cheap adaptive scheme, for when a few digits are enough.</source>
        <translation>Un método adaptativo barato, para cuando bastan pocas cifras.</translation>
    </message>
    <message>
        <source>BS3</source>
        <translation>BS3</translation>
    </message>
    <message>
        <source>Bogacki–Shampine 3(2)</source>
        <translation>Bogacki–Shampine 3(2)</translation>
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
        <translation>pᵢ (insecto), vᵢ (velocidad)</translation>
    </message>
    <message>
        <source>How many stand on the circle.</source>
        <translation>Cuántos hay en la circunferencia.</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>Insectos</translation>
    </message>
    <message>
        <source>Of the circle. The first bug is on the +x axis, and the rest follow anticlockwise.</source>
        <translation>De la circunferencia. El primer insecto está en el eje +x, y los demás siguen en sentido antihorario.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>The bugs stand in turn this far above and below the circle.</source>
        <translation>Los insectos se sitúan alternativamente a esta distancia por encima y por debajo de la circunferencia.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Any starting points, such as (0, 0), (4, 0), (0, 3), in place of the circle.</source>
        <translation>Puntos de partida cualesquiera, como (0, 0), (4, 0), (0, 3), en lugar de la circunferencia.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>One speed for all, or one for each bug.</source>
        <translation>Una velocidad para todos, o una para cada insecto.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>The gap at which a bug catches its target.</source>
        <translation>La separación a la que un insecto atrapa a su objetivo.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <translation>Radio de captura</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Whether the chase goes on after the first capture.</source>
        <translation>Si la persecución continúa tras la primera captura.</translation>
    </message>
    <message>
        <source>On capture</source>
        <translation>Al capturar</translation>
    </message>
    <message>
        <source>Four bugs on a square of side 1 m.</source>
        <translation>Cuatro insectos en un cuadrado de 1 m de lado.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Four bugs on a regular tetrahedron of edge 1 m.</source>
        <translation>Cuatro insectos en un tetraedro regular de 1 m de arista.</translation>
    </message>
    <message>
        <source>Tetrahedron</source>
        <translation>Tetraedro</translation>
    </message>
    <message>
        <source>It flattens, and one side collapses well ahead of the others.</source>
        <translation>Se aplana, y un lado colapsa mucho antes que los demás.</translation>
    </message>
    <message>
        <source>Triangle 3, 4, 5</source>
        <translation>Triángulo 3, 4, 5</translation>
    </message>
    <message>
        <source>It stays a parallelogram, and grows thinner than any double can show.</source>
        <translation>Sigue siendo un paralelogramo, y se estrecha más de lo que la doble precisión puede mostrar.</translation>
    </message>
    <message>
        <source>Rectangle 2 × 1</source>
        <translation>Rectángulo 2 × 1</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Each bug heads straight for the next, and the last for the first. A bug that catches its target merges with it, and the two go on as that target.</source>
        <translation>Cada insecto va directo hacia el siguiente, y el último hacia el primero. El que atrapa a su objetivo se fusiona con él, y ambos siguen como ese objetivo.</translation>
    </message>
</context>
<context>
    <name>bulirsch-stoer</name>
    <message>
        <source>For smooth problems and tight tolerances. It reaches high order with no table of coefficients.</source>
        <translation>Para problemas suaves y tolerancias estrictas. Alcanza un orden alto sin tabla de coeficientes.</translation>
    </message>
    <message>
        <source>Bulirsch–Stoer</source>
        <translation>Bulirsch–Stoer</translation>
    </message>
    <message>
        <source>Cross the step with 2, 4, 6 and 8 midpoint substeps, then extrapolate the four results to substeps of length zero.</source>
        <translation>Recorre el paso con 2, 4, 6 y 8 subpasos del punto medio, y extrapola los cuatro resultados a subpasos de longitud cero.</translation>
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
        <translation>p (perro), q (conejo), v (velocidad del perro), c (corriente)</translation>
    </message>
    <message>
        <source>A rabbit follows a given path, and a dog always heads straight for it. A current, if there is one, carries the dog alone.</source>
        <translation>Un conejo sigue una trayectoria dada, y un perro va siempre directo hacia él. La corriente, si la hay, arrastra solo al perro.</translation>
    </message>
    <message>
        <source>A number, or a formula in t and rabbit_speed.</source>
        <translation>Un número, o una fórmula en t y rabbit_speed.</translation>
    </message>
    <message>
        <source>Dog speed</source>
        <translation>Vel. del perro</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>A third component makes the scene 3D.</source>
        <translation>Con una tercera componente, la escena es 3D.</translation>
    </message>
    <message>
        <source>Dog starts at</source>
        <translation>Inicio del perro</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Circle or helix</source>
        <translation>Círculo o hélice</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Track from a file</source>
        <translation>Recorrido de archivo</translation>
    </message>
    <message>
        <source>The path is given, not integrated.</source>
        <translation>La trayectoria viene dada, no se integra.</translation>
    </message>
    <message>
        <source>Rabbit&apos;s path</source>
        <translation>Trayectoria</translation>
    </message>
    <message>
        <source>Where the line starts.</source>
        <translation>Dónde empieza la recta.</translation>
    </message>
    <message>
        <source>Rabbit starts at</source>
        <translation>Inicio del conejo</translation>
    </message>
    <message>
        <source>The rabbit&apos;s constant velocity.</source>
        <translation>La velocidad constante del conejo.</translation>
    </message>
    <message>
        <source>Rabbit velocity</source>
        <translation>Vel. del conejo</translation>
    </message>
    <message>
        <source>Of the circle about the origin. The rabbit starts on the +x axis.</source>
        <translation>De la circunferencia centrada en el origen. El conejo parte del eje +x.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Anticlockwise if positive.</source>
        <translation>En sentido antihorario si es positiva.</translation>
    </message>
    <message>
        <source>Angular speed</source>
        <translation>Vel. angular</translation>
    </message>
    <message>
        <source>rad/s</source>
        <translation>rad/s</translation>
    </message>
    <message>
        <source>The rabbit&apos;s speed along z, which makes the circle a helix.</source>
        <translation>La velocidad del conejo según z, que convierte la circunferencia en una hélice.</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Ascenso</translation>
    </message>
    <message>
        <source>A formula in t, such as 2cos(t).</source>
        <translation>Una fórmula en t, como 2cos(t).</translation>
    </message>
    <message>
        <source>Rabbit x(t)</source>
        <translation>x(t) del conejo</translation>
    </message>
    <message>
        <source>A formula in t.</source>
        <translation>Una fórmula en t.</translation>
    </message>
    <message>
        <source>Rabbit y(t)</source>
        <translation>y(t) del conejo</translation>
    </message>
    <message>
        <source>A formula in t, or nothing for a flat scene.</source>
        <translation>Una fórmula en t, o nada para una escena plana.</translation>
    </message>
    <message>
        <source>Rabbit z(t)</source>
        <translation>z(t) del conejo</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>A flow that carries the dog, but not the rabbit.</source>
        <translation>Un flujo que arrastra al perro, pero no al conejo.</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Corriente</translation>
    </message>
    <message>
        <source>The gap at which the rabbit is caught.</source>
        <translation>La separación a la que el conejo queda atrapado.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <translation>Radio de captura</translation>
    </message>
    <message>
        <source>The classic chase, caught at 2/3 s.</source>
        <translation>La persecución clásica, con captura en 2/3 s.</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Línea recta</translation>
    </message>
    <message>
        <source>The dog starts from the centre.</source>
        <translation>El perro parte del centro.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>The circle, climbing.</source>
        <translation>El círculo, en ascenso.</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>Hélice</translation>
    </message>
    <message>
        <source>The dog swims across a current towards a rabbit that sits on the bank.</source>
        <translation>El perro cruza a nado una corriente hacia un conejo sentado en la orilla.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>A path typed as two formulas.</source>
        <translation>Una trayectoria escrita con dos fórmulas.</translation>
    </message>
    <message>
        <source>Lissajous curve</source>
        <translation>Curva de Lissajous</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Dog and rabbit</source>
        <translation>Perro y conejo</translation>
    </message>
    <message>
        <source>A table of t, x, y and optionally z, or a GPX file. Its rows are joined by straight lines, and the rabbit rests after the last.</source>
        <translation>Una tabla de t, x, y y quizá z, o un archivo GPX. Sus filas se unen con rectas, y el conejo se detiene tras la última.</translation>
    </message>
    <message>
        <source>The columns of the time, x, y and perhaps z, each by its heading or its number from 1. Needed only if the header leaves a doubt.</source>
        <translation>Las columnas del tiempo, x, y y quizá z, cada una por su encabezado o por su número desde 1. Solo hacen falta si la cabecera deja dudas.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Columns of the track</source>
        <translation>Columnas del recorrido</translation>
    </message>
    <message>
        <source>Pairs of a time and the heading in degrees that the prey takes then. It replaces the prey&apos;s own way.</source>
        <translation>Pares de un tiempo y el rumbo en grados que toma entonces la presa. Sustituye a su propio camino.</translation>
    </message>
    <message>
        <source>Steered track</source>
        <translation>Recorrido guiado</translation>
    </message>
</context>
<context>
    <name>dop853</name>
    <message>
        <source>For very smooth problems and tolerances below about 1e-9, where its long steps repay its twelve stages.</source>
        <translation>Para problemas muy suaves y tolerancias por debajo de 1e-9, más o menos, donde sus pasos largos compensan sus doce etapas.</translation>
    </message>
    <message>
        <source>DOP853</source>
        <translation>DOP853</translation>
    </message>
    <message>
        <source>Dormand–Prince 8(5,3)</source>
        <translation>Dormand–Prince 8(5,3)</translation>
    </message>
</context>
<context>
    <name>dopri5</name>
    <message>
        <source>The first thing to try when you want an answer: it chooses its own steps to meet a tolerance.</source>
        <translation>Lo primero que probar cuando quieres una respuesta: elige sus propios pasos para cumplir una tolerancia.</translation>
    </message>
    <message>
        <source>DOPRI5</source>
        <translation>DOPRI5</translation>
    </message>
    <message>
        <source>Dormand–Prince 5(4)</source>
        <translation>Dormand–Prince 5(4)</translation>
    </message>
</context>
<context>
    <name>equations</name>
    <message>
        <source>Equations</source>
        <translation>Ecuaciones</translation>
    </message>
    <message>
        <source>Initial values</source>
        <translation>Valores iniciales</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Constantes</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>Solución exacta</translation>
    </message>
    <message>
        <source>Variables to draw as moving points, such as ball = [x, y].</source>
        <translation>Variables que se dibujan como puntos móviles, como bola = [x, y].</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>The run ends where this formula falls to zero.</source>
        <translation>La ejecución termina donde esta fórmula baja a cero.</translation>
    </message>
    <message>
        <source>Stop at zero of</source>
        <translation>Parar al anularse</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Decaimiento</translation>
    </message>
    <message>
        <source>Euler&apos;s orbit spirals out, and backward Euler&apos;s spirals in.</source>
        <translation>La órbita de Euler se abre en espiral, y la de Euler implícito se cierra.</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oscilador</translation>
    </message>
    <message>
        <source>A fast transient limits explicit steps long after it has died away.</source>
        <translation>Un transitorio rápido limita los pasos explícitos mucho después de haberse extinguido.</translation>
    </message>
    <message>
        <source>Stiff</source>
        <translation>Rígido</translation>
    </message>
    <message>
        <source>A limit cycle, which turns stiff as mu grows.</source>
        <translation>Un ciclo límite, que se vuelve rígido al crecer mu.</translation>
    </message>
    <message>
        <source>Van der Pol</source>
        <translation>Van der Pol</translation>
    </message>
    <message>
        <source>Chaos: every scheme&apos;s error grows exponentially, and so does the reference&apos;s.</source>
        <translation>Caos: el error de todos los métodos crece exponencialmente, y también el de la referencia.</translation>
    </message>
    <message>
        <source>Lorenz</source>
        <translation>Lorenz</translation>
    </message>
    <message>
        <source>A satellite&apos;s closed orbit between Earth and Moon. Its close passes need adaptive steps.</source>
        <translation>La órbita cerrada de un satélite entre la Tierra y la Luna. Sus acercamientos exigen pasos adaptativos.</translation>
    </message>
    <message>
        <source>Arenstorf orbit</source>
        <translation>Órbita de Arenstorf</translation>
    </message>
    <message>
        <source>Your own equations</source>
        <translation>Tus propias ecuaciones</translation>
    </message>
    <message>
        <source>Differential equations of any order, typed as a textbook prints them.</source>
        <translation>Ecuaciones diferenciales de cualquier orden, escritas como en un libro de texto.</translation>
    </message>
    <message>
        <source>One for each unknown, such as m x&apos;&apos; + k x = cos t. A line may also name a helper, r = hypot(x, y), or give an initial value, x(0) = 1.</source>
        <translation>Una por incógnita, como m x&apos;&apos; + k x = cos t. Una línea también puede nombrar una cantidad auxiliar, r = hypot(x, y), o dar un valor inicial, x(0) = 1.</translation>
    </message>
    <message>
        <source>One for each variable, in their order or by name, as in x = 1, x&apos; = 0. They may use the constants.</source>
        <translation>Uno por variable, en su orden o por nombre, como en x = 1, x&apos; = 0. Pueden usar las constantes.</translation>
    </message>
    <message>
        <source>Named numbers, such as m = 2; w = sqrt(9/m). Each gets a slider, and the key constants.NAME.</source>
        <translation>Números con nombre, como m = 2; w = sqrt(9/m). Cada uno tiene un deslizador y la clave constants.NAME.</translation>
    </message>
    <message>
        <source>One formula in t for each unknown. It may use the constants, and x0 for the initial value of x. It is checked against the equations.</source>
        <translation>Una fórmula en t por incógnita. Puede usar las constantes, y x0 para el valor inicial de x. Se comprueba con las ecuaciones.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajando</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subiendo</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>En ambos sentidos</translation>
    </message>
    <message>
        <source>One on each line, such as name = bounce, when = y, set = {v = -0.8 v}. It fires where its formula crosses zero.</source>
        <translation>Uno por línea, como name = bounce, when = y, set = {v = -0.8 v}. Ocurre cuando su fórmula cruza el cero.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Formulas that should stay constant, such as energy = v^2/2 - cos x. Each gets a chart, and the metric drift.NAME.</source>
        <translation>Fórmulas que deberían mantenerse constantes, como energy = v^2/2 - cos x. Cada una tiene su gráfico y la métrica drift.NAME.</translation>
    </message>
    <message>
        <source>Invariants</source>
        <translation>Invariantes</translation>
    </message>
    <message>
        <source>Euler&apos;s pendulum gains energy until it goes over the top. At the same cost, a symplectic scheme&apos;s does not.</source>
        <translation>El péndulo de Euler gana energía hasta dar la vuelta. Con el mismo coste, el de un método simpléctico no.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Péndulo</translation>
    </message>
    <message>
        <source>Twenty orbits of eccentricity ecc. RK4&apos;s energy drifts steadily. Verlet&apos;s comes back, but its orbit turns.</source>
        <translation>Veinte órbitas de excentricidad ecc. La energía de RK4 deriva sin parar. La de Verlet vuelve, pero su órbita gira.</translation>
    </message>
    <message>
        <source>Kepler orbit</source>
        <translation>Órbita de Kepler</translation>
    </message>
    <message>
        <source>Lotka and Volterra&apos;s cycles are closed. Euler&apos;s spiral out, to ever larger booms and busts.</source>
        <translation>Los ciclos de Lotka y Volterra son cerrados. Los de Euler se abren en espiral, con auges y caídas cada vez mayores.</translation>
    </message>
    <message>
        <source>Predator and prey</source>
        <translation>Depredador y presa</translation>
    </message>
    <message>
        <source>Every Runge–Kutta scheme keeps the total, since it is linear, but none keeps the other invariant.</source>
        <translation>Todo método de Runge–Kutta conserva el total, pues es lineal, pero ninguno conserva el otro invariante.</translation>
    </message>
    <message>
        <source>Epidemic (SIR)</source>
        <translation>Epidemia (SIR)</translation>
    </message>
    <message>
        <source>Each bounce is an event. They come ever sooner, and pile up at a finite time.</source>
        <translation>Cada bote es un evento. Llegan cada vez antes y se acumulan en un tiempo finito.</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>Pelota que bota</translation>
    </message>
    <message>
        <source>It has no closed form. Shoot for the angles that land it at a chosen distance: there are two.</source>
        <translation>No tiene forma cerrada. Busca por disparo los ángulos con que cae a una distancia dada: hay dos.</translation>
    </message>
    <message>
        <source>Projectile with drag</source>
        <translation>Tiro con rozamiento</translation>
    </message>
    <message>
        <source>Rates from 0.04 to 30 million. The solution is smooth, yet an explicit scheme needs tens of thousands of steps.</source>
        <translation>Velocidades de 0.04 a 30 millones. La solución es suave, pero un método explícito necesita decenas de miles de pasos.</translation>
    </message>
    <message>
        <source>Robertson&apos;s reactions</source>
        <translation>Reacciones de Robertson</translation>
    </message>
    <message>
        <source>The simplest test of a scheme. Type your own equations over it.</source>
        <translation>La prueba más sencilla de un método. Escribe encima tus propias ecuaciones.</translation>
    </message>
</context>
<context>
    <name>euler</name>
    <message>
        <source>The first scheme to learn and the last to use: halving the step only halves the error.</source>
        <translation>El primer método que se aprende y el último que se usa: con la mitad del paso, el error solo baja a la mitad.</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Forward Euler</source>
        <translation>Euler explícito</translation>
    </message>
</context>
<context>
    <name>gauss4</name>
    <message>
        <source>For long runs of oscillating or orbiting systems, whose energy it keeps from drifting.</source>
        <translation>Para ejecuciones largas de sistemas oscilantes u orbitales, en los que evita la deriva de la energía.</translation>
    </message>
    <message>
        <source>Gauss 4</source>
        <translation>Gauss 4</translation>
    </message>
    <message>
        <source>Gauss–Legendre 4</source>
        <translation>Gauss–Legendre 4</translation>
    </message>
</context>
<context>
    <name>hamming</name>
    <message>
        <source>Milne&apos;s scheme for long runs: it gives up a little accuracy to damp the hidden oscillation.</source>
        <translation>El método de Milne para ejecuciones largas: renuncia a un poco de precisión para amortiguar la oscilación oculta.</translation>
    </message>
    <message>
        <source>Hamming</source>
        <translation>Hamming</translation>
    </message>
</context>
<context>
    <name>hamming-modified</name>
    <message>
        <source>Hamming&apos;s pair with its own error estimate fed back, which gains an order for nothing.</source>
        <translation>El par de Hamming realimentado con su propia estimación del error, lo que gana un orden sin costo.</translation>
    </message>
    <message>
        <source>Hamming mod.</source>
        <translation>Hamming mod.</translation>
    </message>
    <message>
        <source>Hamming, modified</source>
        <translation>Hamming modificado</translation>
    </message>
</context>
<context>
    <name>heat</name>
    <message>
        <source>uᵢ′ = D (uᵢ₋₁ − 2uᵢ + uᵢ₊₁) / Δx², with Δx = 1/(n + 1) and u = 0 at both ends</source>
        <translation>uᵢ′ = D (uᵢ₋₁ − 2uᵢ + uᵢ₊₁) / Δx², con Δx = 1/(n + 1) y u = 0 en ambos extremos</translation>
    </message>
    <message>
        <source>A rod with cold ends and a hot middle, as one equation for each point of a grid.</source>
        <translation>Una barra con los extremos fríos y el centro caliente, con una ecuación por cada punto de una malla.</translation>
    </message>
    <message>
        <source>Inside the rod. Twice as many make the fastest mode four times as fast.</source>
        <translation>Dentro de la barra. Con el doble, el modo más rápido es cuatro veces más rápido.</translation>
    </message>
    <message>
        <source>Grid points n</source>
        <translation>Puntos de malla n</translation>
    </message>
    <message>
        <source>How fast heat spreads along the rod, whose length is 1.</source>
        <translation>Lo deprisa que se propaga el calor por la barra, de longitud 1.</translation>
    </message>
    <message>
        <source>Diffusivity D</source>
        <translation>Difusividad D</translation>
    </message>
    <message>
        <source>Euler needs h &lt; Δx²/2D. Add points, and the same step fails from 15 on.</source>
        <translation>Euler necesita h &lt; Δx²/2D. Añade puntos: a partir de 15 el mismo paso falla.</translation>
    </message>
    <message>
        <source>Coarse grid</source>
        <translation>Malla gruesa</translation>
    </message>
    <message>
        <source>Heat by lines</source>
        <translation>Calor por líneas</translation>
    </message>
</context>
<context>
    <name>heun</name>
    <message>
        <source>A cheap cure for Euler&apos;s bias: try an Euler step, then average the slopes at its two ends.</source>
        <translation>Un remedio barato para el sesgo de Euler: prueba un paso de Euler y promedia las pendientes de sus dos extremos.</translation>
    </message>
    <message>
        <source>Heun</source>
        <translation>Heun</translation>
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
        <translation>B′ = −(u − c) si u &gt; c, y si no, B′ = (c − u)(1 − B/B₀)</translation>
    </message>
    <message>
        <source>v (speed), u (effort), s (gradient), η (terrain factor), B (reserve), c (critical speed)</source>
        <translation>v (velocidad), u (esfuerzo), s (pendiente), η (factor del terreno), B (reserva), c (velocidad crítica)</translation>
    </message>
    <message>
        <source>A T. rex walks a planned route towards a grazing Edmontosaurus, and sprints for the last stretch. The prey flees once it sees the hunter. Both tire and recover, and the hunter has only so much energy.</source>
        <translation>Un T. rex camina por una ruta planificada hacia un Edmontosaurus que pasta, y corre a fondo el último tramo. La presa huye en cuanto ve al cazador. Ambos se cansan y se recuperan, y la energía del cazador es limitada.</translation>
    </message>
    <message>
        <source>MJ</source>
        <translation>MJ</translation>
    </message>
    <message>
        <source>Energy spent</source>
        <translation>Energía gastada</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Distance covered</source>
        <translation>Distancia recorrida</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Hunter&apos;s speed</source>
        <translation>Velocidad del cazador</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Prey&apos;s speed</source>
        <translation>Velocidad de la presa</translation>
    </message>
    <message>
        <source>Hunter&apos;s reserve</source>
        <translation>Reserva del cazador</translation>
    </message>
    <message>
        <source>Prey&apos;s reserve</source>
        <translation>Reserva de la presa</translation>
    </message>
    <message>
        <source>Planned length</source>
        <translation>Longitud prevista</translation>
    </message>
    <message>
        <source>Planned time</source>
        <translation>Tiempo previsto</translation>
    </message>
    <message>
        <source>Planned energy</source>
        <translation>Energía prevista</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Width of a cell</source>
        <translation>Ancho de celda</translation>
    </message>
    <message>
        <source>Height of a cell</source>
        <translation>Alto de celda</translation>
    </message>
    <message>
        <source>Lowest point</source>
        <translation>Punto más bajo</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Punto más alto</translation>
    </message>
    <message>
        <source>Cells with no data</source>
        <translation>Celdas sin datos</translation>
    </message>
    <message>
        <source>The island</source>
        <translation>La isla</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Side of a pixel</source>
        <translation>Lado del píxel</translation>
    </message>
    <message>
        <source>In a PNG, black is at height 0 and white is at this height.</source>
        <translation>En un PNG, el negro está a altura 0 y el blanco a esta altura.</translation>
    </message>
    <message>
        <source>Height of white</source>
        <translation>Altura del blanco</translation>
    </message>
    <message>
        <source>The column and the row, from 0 at the north-west corner.</source>
        <translation>La columna y la fila, desde 0 en la esquina noroeste.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Cazador</translation>
    </message>
    <message>
        <source>Prey</source>
        <translation>Presa</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Planificada</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Directa</translation>
    </message>
    <message>
        <source>The hunter follows a planned route, or always heads straight for the prey.</source>
        <translation>El cazador sigue una ruta planificada, o va siempre directo hacia la presa.</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Persecución</translation>
    </message>
    <message>
        <source>The prey flees when the hunter is this near and no ground or obstacle hides it.</source>
        <translation>La presa huye cuando el cazador está a esta distancia y no lo oculta el relieve ni un obstáculo.</translation>
    </message>
    <message>
        <source>Prey&apos;s vision</source>
        <translation>Vista de la presa</translation>
    </message>
    <message>
        <source>The hunter sprints when it is this near, rested, and has no long way round.</source>
        <translation>El cazador corre a fondo cuando está a esta distancia, descansado y sin un largo rodeo por delante.</translation>
    </message>
    <message>
        <source>Attack range</source>
        <translation>Dist. de ataque</translation>
    </message>
    <message>
        <source>The gap at which the prey is caught.</source>
        <translation>La separación a la que la presa queda atrapada.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <translation>Radio de captura</translation>
    </message>
    <message>
        <source>The hunt ends when the hunter has spent this much.</source>
        <translation>La caza termina cuando el cazador ha gastado esta energía.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Energy budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>The least time between two plans, while the prey moves.</source>
        <translation>El tiempo mínimo entre dos planes mientras la presa se mueve.</translation>
    </message>
    <message>
        <source>Replan every</source>
        <translation>Planificar cada</translation>
    </message>
    <message>
        <source>T. rex</source>
        <translation>T. rex</translation>
    </message>
    <message>
        <source>Edmontosaurus</source>
        <translation>Edmontosaurus</translation>
    </message>
    <message>
        <source>The prey is always an Edmontosaurus.</source>
        <translation>La presa es siempre un Edmontosaurus.</translation>
    </message>
    <message>
        <source>Hunter&apos;s kind</source>
        <translation>Tipo de cazador</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Más corta</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Más rápida</translation>
    </message>
    <message>
        <source>Least energy</source>
        <translation>Mínima energía</translation>
    </message>
    <message>
        <source>What the route makes least: its length, its time or its energy.</source>
        <translation>Lo que minimiza la ruta: su longitud, su tiempo o su energía.</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Both find a best route. A* uses an estimate of the cost to come, and looks at fewer cells.</source>
        <translation>Ambos hallan una ruta óptima. A* usa una estimación del costo restante y examina menos celdas.</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Planificador</translation>
    </message>
    <message>
        <source>Multiplies A*&apos;s estimate. Above 1 the search is quicker, but its route may not be the best.</source>
        <translation>Multiplica la estimación de A*. Por encima de 1 la búsqueda es más rápida, pero su ruta puede no ser la mejor.</translation>
    </message>
    <message>
        <source>Heuristic weight</source>
        <translation>Peso heurístico</translation>
    </message>
    <message>
        <source>The steepest rise over run, up or down. If it is empty: 0.45 for an animal, and 0.6 for a tank.</source>
        <translation>El mayor desnivel por unidad de avance, al subir o al bajar. Si está vacío: 0.45 para un animal y 0.6 para un tanque.</translation>
    </message>
    <message>
        <source>Slope limit</source>
        <translation>Pendiente límite</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Campo abierto</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Carretera</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Light brush</source>
        <translation>Matorral ralo</translation>
    </message>
    <message>
        <source>Heavy brush</source>
        <translation>Matorral denso</translation>
    </message>
    <message>
        <source>Bog</source>
        <translation>Pantano</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Terrains that are never entered. Water never is.</source>
        <translation>Terrenos en los que nunca se entra. En el agua no se entra nunca.</translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation>Evitar</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Amenaza</translation>
    </message>
    <message>
        <source>Threat&apos;s radius</source>
        <translation>Radio de amenaza</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Penalización</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Amenazas</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Rectangles of cells, painted in order. One to a line, as terrain = bog, rect = [10, 10, 30, 20].</source>
        <translation>Rectángulos de celdas, pintados en orden. Uno por línea, como terrain = bog, rect = [10, 10, 30, 20].</translation>
    </message>
    <message>
        <source>Painted terrain</source>
        <translation>Terreno pintado</translation>
    </message>
    <message>
        <source>How many times the time and energy of a road each terrain takes.</source>
        <translation>Cuántas veces el tiempo y la energía de una carretera exige cada terreno.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>A hunter that plans goes round by the ford. One that heads straight for the prey is stopped by the bank.</source>
        <translation>Un cazador que planifica rodea por el vado. Al que va directo hacia la presa lo detiene la orilla.</translation>
    </message>
    <message>
        <source>The riverbank</source>
        <translation>La orilla del río</translation>
    </message>
    <message>
        <source>The prey sees far, but a rock hides the hunter until it is near enough.</source>
        <translation>La presa ve de lejos, pero una roca oculta al cazador hasta que está lo bastante cerca.</translation>
    </message>
    <message>
        <source>The ambush</source>
        <translation>La emboscada</translation>
    </message>
    <message>
        <source>In the open, the prey has too long a start. The hunter sprints, tires, recovers and tries again until its energy is spent.</source>
        <translation>En campo abierto, la presa lleva demasiada ventaja. El cazador corre, se cansa, se recupera y lo vuelve a intentar hasta agotar su energía.</translation>
    </message>
    <message>
        <source>Seen too soon</source>
        <translation>Visto antes de tiempo</translation>
    </message>
    <message>
        <source>T. rex hunt</source>
        <translation>La caza del T. rex</translation>
    </message>
    <message>
        <source>Within a threat&apos;s radius a move costs (1 + penalty) times as much. One to a line, as cell = [90, 60], radius_m = 100, penalty = 4.</source>
        <translation>Dentro del radio de una amenaza, el costo de un movimiento se multiplica por (1 + penalty). Una por línea, como cell = [90, 60], radius_m = 100, penalty = 4.</translation>
    </message>
    <message>
        <source>A PNG needs it. For a GeoTIFF it takes the place of the file&apos;s own scale.</source>
        <translation>Un PNG lo necesita. En un GeoTIFF sustituye a la escala del propio archivo.</translation>
    </message>
    <message>
        <source>the file&apos;s</source>
        <translation>el del archivo</translation>
    </message>
    <message>
        <source>The bundled island, or a file such as a GeoTIFF, an ESRI grid, a Moving AI map or a greyscale PNG.</source>
        <translation>La isla incluida, o un archivo como un GeoTIFF, una malla ESRI, un mapa de Moving AI o un PNG en grises.</translation>
    </message>
    <message>
        <source>The file&apos;s unit</source>
        <translation>La unidad del archivo</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Metros</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>For a map that names no unit for its heights, or the wrong one. With none, they are taken as metres.</source>
        <translation>Para un mapa que no indica la unidad de sus alturas, o la indica mal. Si no hay ninguna, se toman en metros.</translation>
    </message>
    <message>
        <source>Heights are in</source>
        <translation>Unidad de las alturas</translation>
    </message>
</context>
<context>
    <name>leapfrog</name>
    <message>
        <source>Only for pure oscillations. Any damping in the problem feeds an oscillation that grows from step to step.</source>
        <translation>Solo para oscilaciones puras. Cualquier amortiguamiento del problema alimenta una oscilación que crece de paso en paso.</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Salto de rana</translation>
    </message>
</context>
<context>
    <name>midpoint</name>
    <message>
        <source>Heun&apos;s cost and order, with the slope taken halfway. It never looks as far as the end of the step.</source>
        <translation>El costo y el orden de Heun, con la pendiente tomada a mitad de camino. Nunca llega a mirar el final del paso.</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>Punto medio</translation>
    </message>
    <message>
        <source>Explicit midpoint</source>
        <translation>Punto medio explícito</translation>
    </message>
</context>
<context>
    <name>milne</name>
    <message>
        <source>Very accurate over a short run. Over a long one, a hidden oscillation grows however short the step.</source>
        <translation>Muy preciso en una ejecución corta. En una larga crece una oscilación oculta, por corto que sea el paso.</translation>
    </message>
    <message>
        <source>Milne</source>
        <translation>Milne</translation>
    </message>
</context>
<context>
    <name>pursuit::Activity</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancel the work (Esc)</source>
        <translation>Cancelar el cálculo (Esc)</translation>
    </message>
</context>
<context>
    <name>pursuit::ChartCard</name>
    <message>
        <source>Fit all runs, or only those that stay near the solution</source>
        <translation>Abarcar todas las ejecuciones, o solo las que se quedan cerca de la solución</translation>
    </message>
    <message>
        <source>Fit the solution</source>
        <translation>Solo la solución</translation>
    </message>
    <message>
        <source>Fit all runs</source>
        <translation>Abarcar todas</translation>
    </message>
</context>
<context>
    <name>pursuit::ChartView</name>
    <message>
        <source>Plus and minus zoom, 0 resets, Shift with an arrow pans or turns, Ctrl with an arrow moves a pointer, Enter clicks, and PageDown reads the next point.</source>
        <translation>Más y menos acercan y alejan, 0 restablece, Mayús con una flecha desplaza o gira, Ctrl con una flecha mueve un puntero, Intro hace clic y AvPág lee el punto siguiente.</translation>
    </message>
</context>
<context>
    <name>pursuit::CoefficientEditor</name>
    <message>
        <source>Kind of scheme</source>
        <translation>Tipo de método</translation>
    </message>
    <message>
        <source>Runge–Kutta</source>
        <translation>Runge–Kutta</translation>
    </message>
    <message>
        <source>Multistep</source>
        <translation>Multipaso</translation>
    </message>
    <message>
        <source>Predictor and corrector</source>
        <translation>Predictor-corrector</translation>
    </message>
    <message>
        <source>Stages or past points</source>
        <translation>Etapas o puntos anteriores</translation>
    </message>
    <message>
        <source>a, row %1, column %2</source>
        <translation>a, fila %1, columna %2</translation>
    </message>
    <message>
        <source>b, column %1</source>
        <translation>b, columna %1</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>error weight, column %1</source>
        <translation>peso del error, columna %1</translation>
    </message>
    <message>
        <source>Error weights are optional, and make it adaptive.</source>
        <translation>Los pesos del error son opcionales, y lo hacen adaptativo.</translation>
    </message>
    <message>
        <source>%1: weight of y, %2 back</source>
        <translation>%1: peso de y, %2 atrás</translation>
    </message>
    <message>
        <source>%1: weight of the new slope</source>
        <translation>%1: peso de la pendiente nueva</translation>
    </message>
    <message>
        <source>%1: weight of f, %2 back</source>
        <translation>%1: peso de f, %2 atrás</translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>modificador</translation>
    </message>
    <message>
        <source>%1: modifier</source>
        <translation>%1: modificador</translation>
    </message>
    <message>
        <source>Stages: </source>
        <translation>Etapas: </translation>
    </message>
    <message>
        <source>Points: </source>
        <translation>Puntos: </translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>Predictor</translation>
    </message>
    <message>
        <source>Corrector</source>
        <translation>Corrector</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>c, row %1</source>
        <translation>c, fila %1</translation>
    </message>
</context>
<context>
    <name>pursuit::ColumnChooser</name>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Take the columns from the header</source>
        <translation>Tomar las columnas de la cabecera</translation>
    </message>
    <message>
        <source>Column of %1</source>
        <translation>Columna de %1</translation>
    </message>
    <message>
        <source>GPX: x and y are metres east and north of the first point, and z is the elevation.</source>
        <translation>GPX: x e y son metros al este y al norte del primer punto, y z es la altitud.</translation>
    </message>
    <message>
        <source>Choose the columns:</source>
        <translation>Elige las columnas:</translation>
    </message>
    <message>
        <source>Columns, as you chose:</source>
        <translation>Columnas que elegiste:</translation>
    </message>
    <message>
        <source>Columns, as read:</source>
        <translation>Columnas leídas:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Choose a column for %1 too:</source>
        <translation>Elige también una columna para %1:</translation>
    </message>
</context>
<context>
    <name>pursuit::ComparePage</name>
    <message>
        <source>Charts to show</source>
        <translation>Gráficas que mostrar</translation>
    </message>
    <message>
        <source>Second chart</source>
        <translation>Segunda gráfica</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Drag and pan</source>
        <translation>Arrastrar y mover</translation>
    </message>
    <message>
        <source>Your point</source>
        <translation>Tu punto</translation>
    </message>
    <message>
        <source>Click to place your point</source>
        <translation>Haz clic para colocar tu punto</translation>
    </message>
    <message>
        <source>Run to show</source>
        <translation>Ejecución que se muestra</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ejecución %1</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>¡Corre!</translation>
    </message>
    <message>
        <source>Run for your life: steer the prey yourself</source>
        <translation>Corre por tu vida: guía tú a la presa</translation>
    </message>
    <message>
        <source>First chart</source>
        <translation>Primer gráfico</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>No chart</source>
        <translation>Sin gráfico</translation>
    </message>
</context>
<context>
    <name>pursuit::ComposeDialog</name>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Open its experiment</source>
        <translation>Abrir su experimento</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Compose a figure</source>
        <translation>Componer una figura</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>Exportar todas…</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>Exportar todas</translation>
    </message>
    <message>
        <source>Add a figure</source>
        <translation>Añadir una figura</translation>
    </message>
    <message>
        <source>Figures ▾</source>
        <translation>Figuras ▾</translation>
    </message>
    <message>
        <source>Add, rename or delete a figure</source>
        <translation>Añadir, renombrar o eliminar una figura</translation>
    </message>
    <message>
        <source>Add a panel ▾</source>
        <translation>Añadir panel ▾</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>Añadir un panel</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Click to select, drag to move, and turn the wheel to zoom.</source>
        <translation>Haz clic para elegir, arrastra para mover y gira la rueda para ampliar.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Click where the text should be.</source>
        <translation>Haz clic donde deba ir el texto.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Drag from the arrow&apos;s tail to its tip.</source>
        <translation>Arrastra desde la cola de la flecha hasta su punta.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Click at the height of the line.</source>
        <translation>Haz clic a la altura de la línea.</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Click where the upright line should be.</source>
        <translation>Haz clic donde deba ir la línea vertical.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Drag from one end of the line to the other.</source>
        <translation>Arrastra de un extremo de la línea al otro.</translation>
    </message>
    <message>
        <source>Magnify</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Drag a box around the part that an inset should show.</source>
        <translation>Arrastra un marco alrededor de la parte que deba mostrar el recuadro.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>New, from the workbench&apos;s view</source>
        <translation>Nueva, a partir de la vista actual</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete a figure</source>
        <translation>Eliminar una figura</translation>
    </message>
    <message>
        <source>A copy of the selected one</source>
        <translation>Una copia del elegido</translation>
    </message>
    <message>
        <source>Rename the figure</source>
        <translation>Renombrar la figura</translation>
    </message>
    <message>
        <source>Its name, which is also that of its file:</source>
        <translation>Su nombre, que es también el de su archivo:</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>Exportar la figura</translation>
    </message>
    <message>
        <source>A folder for all the figures</source>
        <translation>Una carpeta para todas las figuras</translation>
    </message>
    <message>
        <source>Replace these files? %1</source>
        <translation>¿Reemplazar estos archivos? %1</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>This figure has an experiment of its own. Changes in the workbench do not reach it.</source>
        <translation>Esta figura tiene su propio experimento. Los cambios en el que está abierto no le afectan.</translation>
    </message>
</context>
<context>
    <name>pursuit::EquationPreview</name>
    <message>
        <source>The equations as they are read</source>
        <translation>Las ecuaciones tal como se leen</translation>
    </message>
    <message>
        <source>Variables:</source>
        <translation>Variables:</translation>
    </message>
</context>
<context>
    <name>pursuit::ExperimentPanel</name>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>SOLVER</source>
        <translation>INTEGRADOR</translation>
    </message>
    <message>
        <source>PARAMETERS</source>
        <translation>PARÁMETROS</translation>
    </message>
    <message>
        <source>RUNS</source>
        <translation>EJECUCIONES</translation>
    </message>
    <message>
        <source>Change the scenario</source>
        <translation>Cambiar el escenario</translation>
    </message>
    <message>
        <source>Change the preset</source>
        <translation>Cambiar el caso</translation>
    </message>
    <message>
        <source>What is grey is set by the lab&apos;s task.</source>
        <translation>Lo que está en gris lo fija la tarea de la práctica.</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, con cambios</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Problema propio</translation>
    </message>
</context>
<context>
    <name>pursuit::ExportActions</name>
    <message>
        <source>Change the figure&apos;s style</source>
        <translation>Cambiar el estilo de la figura</translation>
    </message>
    <message>
        <source>A figure cannot be composed while a lab&apos;s task sets the experiment.</source>
        <translation>No se puede componer una figura mientras una tarea de la práctica fija el experimento.</translation>
    </message>
    <message>
        <source>Change the report</source>
        <translation>Cambiar el informe</translation>
    </message>
    <message>
        <source>Another export is still under way. Wait for it, or cancel it with Esc.</source>
        <translation>Hay otra exportación en curso. Espera a que termine o cancélala con Esc.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
</context>
<context>
    <name>pursuit::ExportDialog</name>
    <message>
        <source>%1 × %2 pixels; one of %3 frames</source>
        <translation>%1 × %2 píxeles; un fotograma de %3</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>%1; %2 × %3 pixels</source>
        <translation>%1; %2 × %3 píxeles</translation>
    </message>
    <message>
        <source>The numbers behind this picture, at full precision</source>
        <translation>Los datos de esta imagen, con toda su precisión</translation>
    </message>
    <message>
        <source>Show the time cursor</source>
        <translation>Mostrar el cursor de tiempo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>Exportar la figura</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Copy the figure to the clipboard, as an image, an SVG and a PDF</source>
        <translation>Copiar la figura al portapapeles, como imagen, SVG y PDF</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiada al portapapeles.</translation>
    </message>
    <message>
        <source>Copy the figure to the clipboard, as an image</source>
        <translation>Copia la figura al portapapeles como imagen</translation>
    </message>
    <message>
        <source>The browser did not allow the copy. Export the figure as a file.</source>
        <translation>El navegador no permitió copiar. Exporta la figura como archivo.</translation>
    </message>
    <message>
        <source>Compose panels…</source>
        <translation>Componer paneles…</translation>
    </message>
    <message>
        <source>Compose panels</source>
        <translation>Componer paneles</translation>
    </message>
    <message>
        <source>Composed figures…</source>
        <translation>Figuras compuestas…</translation>
    </message>
</context>
<context>
    <name>pursuit::ExportForm</name>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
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
        <translation>LaTeX con pgfplots</translation>
    </message>
    <message>
        <source>Data as CSV</source>
        <translation>Datos en CSV</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animación GIF</translation>
    </message>
    <message>
        <source>MP4 animation</source>
        <translation>Animación MP4</translation>
    </message>
    <message>
        <source>Routes as GeoJSON</source>
        <translation>Rutas en GeoJSON</translation>
    </message>
</context>
<context>
    <name>pursuit::Field</name>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Borrar: %1</translation>
    </message>
    <message>
        <source>Choose a file for %1</source>
        <translation>Elegir un archivo para «%1»</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Un archivo…</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%1 slider</source>
        <translation>Deslizador: %1</translation>
    </message>
    <message>
        <source>Suitable files (%1);;All files (*)</source>
        <translation>Archivos compatibles (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>Elegidos: %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>orden %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Como texto</translation>
    </message>
    <message>
        <source>Make the unknown names constants</source>
        <translation>Convertir los nombres desconocidos en constantes</translation>
    </message>
    <message>
        <source>Make %1 a constant</source>
        <translation>Convertir %1 en constante</translation>
    </message>
    <message>
        <source>Make %1 constants</source>
        <translation>Convertir %1 en constantes</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>celda</translation>
    </message>
</context>
<context>
    <name>pursuit::FigureCanvas</name>
    <message>
        <source>The figure</source>
        <translation>La figura</translation>
    </message>
    <message>
        <source>Drag in a figure</source>
        <translation>Arrastrar en una figura</translation>
    </message>
    <message>
        <source>Reset a panel&apos;s zoom</source>
        <translation>Restablecer la ampliación de un panel</translation>
    </message>
    <message>
        <source>Zoom a panel</source>
        <translation>Ampliar un panel</translation>
    </message>
</context>
<context>
    <name>pursuit::FigureEditor</name>
    <message>
        <source>A figure may have at most %1 panels.</source>
        <translation>Una figura puede tener como mucho %1 paneles.</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>Añadir un panel</translation>
    </message>
    <message>
        <source>A panel may have at most %1 annotations.</source>
        <translation>Un panel puede tener como mucho %1 anotaciones.</translation>
    </message>
    <message>
        <source>Add an annotation</source>
        <translation>Añadir una anotación</translation>
    </message>
    <message>
        <source>Delete an annotation</source>
        <translation>Eliminar una anotación</translation>
    </message>
    <message>
        <source>Delete a panel</source>
        <translation>Eliminar un panel</translation>
    </message>
    <message>
        <source>Move a panel</source>
        <translation>Mover un panel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Only a flat chart that is no inset itself can be magnified.</source>
        <translation>Solo se puede ampliar un gráfico plano que no sea ya un recuadro.</translation>
    </message>
</context>
<context>
    <name>pursuit::FigureSidebar</name>
    <message>
        <source>Selected part</source>
        <translation>Parte elegida</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Change the figure&apos;s style</source>
        <translation>Cambiar el estilo de la figura</translation>
    </message>
    <message>
        <source>Move the panel back</source>
        <translation>Mover el panel hacia atrás</translation>
    </message>
    <message>
        <source>Move the panel forward</source>
        <translation>Mover el panel hacia delante</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete what is selected</source>
        <translation>Eliminar lo elegido</translation>
    </message>
    <message>
        <source>Change an annotation</source>
        <translation>Cambiar una anotación</translation>
    </message>
    <message>
        <source>It is tied to these coordinates. Text or an arrow that is placed on a run&apos;s curve follows that.</source>
        <translation>Está ligada a estas coordenadas. Un texto o una flecha puestos sobre la curva de una ejecución la siguen.</translation>
    </message>
    <message>
        <source>It is tied to the curve of run %1, and moves with it. “At” is where it was first placed.</source>
        <translation>Está ligada a la curva de la ejecución %1, y se mueve con ella. «En» es donde se colocó al principio.</translation>
    </message>
</context>
<context>
    <name>pursuit::FileActions</name>
    <message>
        <source>None yet</source>
        <translation>Ninguno aún</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to this experiment?</source>
        <translation>¿Guardar los cambios de este experimento?</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>Guardar el experimento</translation>
    </message>
    <message>
        <source>Experiment (*.toml)</source>
        <translation>Experimento (*.toml)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Unsaved changes to a scene</source>
        <translation>Cambios sin guardar en una escena</translation>
    </message>
    <message>
        <source>Your changes are not being kept for recovery, so save them.</source>
        <translation>Tus cambios no se están conservando para recuperarlos, así que guárdalos.</translation>
    </message>
    <message>
        <source>Pursuit Lab ended before an experiment was saved. Recover it as it was on %1?</source>
        <translation>Pursuit Lab terminó antes de que se guardara un experimento. ¿Recuperarlo tal como estaba el %1?</translation>
    </message>
    <message>
        <source>Pursuit Lab ended before the changes to %1 were saved. Recover them as they were on %2?</source>
        <translation>Pursuit Lab terminó antes de que se guardaran los cambios en %1. ¿Recuperarlos tal como estaban el %2?</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo ha cambiado</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since it was opened here. Replacing it would lose those changes.</source>
        <translation>Otra ventana u otro programa ha cambiado %1 desde que se abrió aquí. Al reemplazarlo se perderían esos cambios.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>A changed scene</source>
        <translation>Una escena modificada</translation>
    </message>
    <message>
        <source>The workbench shows a scene with changes that are in no scene yet. What should become of them?</source>
        <translation>En pantalla hay una escena con cambios que aún no están en ninguna escena. ¿Qué hacer con ellos?</translation>
    </message>
    <message>
        <source>Add as a &amp;scene</source>
        <translation>Añadir como &amp;escena</translation>
    </message>
    <message>
        <source>&amp;Replace the file&apos;s own experiment</source>
        <translation>&amp;Reemplazar el experimento principal</translation>
    </message>
    <message>
        <source>&amp;Leave them out</source>
        <translation>&amp;Omitirlos</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Opened the experiment inside %1</source>
        <translation>Se abrió el experimento contenido en %1</translation>
    </message>
    <message>
        <source>&amp;Update scene %1</source>
        <translation>&amp;Actualizar la escena %1</translation>
    </message>
    <message>
        <source>Open an experiment, a lecture, a figure, a track or a map</source>
        <translation>Abrir un experimento, una clase, una figura, un recorrido o un mapa</translation>
    </message>
    <message>
        <source>All that can be opened (%1);;All files (*)</source>
        <translation>Todo lo que se puede abrir (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
</context>
<context>
    <name>pursuit::FormulaPanel</name>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>%1, as starter</source>
        <translation>%1, como arranque</translation>
    </message>
    <message>
        <source>%1, standing in</source>
        <translation>%1, como sustituto</translation>
    </message>
    <message>
        <source>It takes short steps of its own choosing, to a tolerance of 10⁻¹².</source>
        <translation>Da pasos cortos que elige él mismo, con una tolerancia de 10⁻¹².</translation>
    </message>
    <message>
        <source>With this step&apos;s numbers</source>
        <translation>Con los números de este paso</translation>
    </message>
</context>
<context>
    <name>pursuit::FormulaRow</name>
    <message>
        <source>Formula to plot</source>
        <translation>Fórmula que dibujar</translation>
    </message>
    <message>
        <source>Formula to plot it against</source>
        <translation>Fórmula frente a la que dibujarla</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>against</source>
        <translation>frente a</translation>
    </message>
    <message>
        <source>A formula of %1; or several, with ; between them</source>
        <translation>Una fórmula de %1; o varias, separadas por ;</translation>
    </message>
</context>
<context>
    <name>pursuit::LabActions</name>
    <message>
        <source>&amp;Open a lab or a submission…</source>
        <translation>&amp;Abrir una práctica o una entrega…</translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation>Página &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation>Página an&amp;terior</translation>
    </message>
    <message>
        <source>Save the file to &amp;hand in…</source>
        <translation>Guardar el archivo de &amp;entrega…</translation>
    </message>
    <message>
        <source>Lab &amp;report as PDF…</source>
        <translation>&amp;Informe de la práctica en PDF…</translation>
    </message>
    <message>
        <source>&amp;Leave the lab</source>
        <translation>Sa&amp;lir de la práctica</translation>
    </message>
    <message>
        <source>Open a lab or a submission</source>
        <translation>Abrir una práctica o una entrega</translation>
    </message>
    <message>
        <source>Labs and submissions (*.toml);;All files (*)</source>
        <translation>Prácticas y entregas (*.toml);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Where is the lab &quot;%1&quot;?</source>
        <translation>¿Dónde está la práctica «%1»?</translation>
    </message>
    <message>
        <source>Labs (*.toml)</source>
        <translation>Prácticas (*.toml)</translation>
    </message>
    <message>
        <source>%1 is the lab &quot;%2&quot;, and the submission is for &quot;%3&quot;.</source>
        <translation>%1 es la práctica «%2», y la entrega es de «%3».</translation>
    </message>
    <message>
        <source>Save the file to hand in</source>
        <translation>Guardar el archivo de entrega</translation>
    </message>
    <message>
        <source>Submission (*.toml)</source>
        <translation>Entrega (*.toml)</translation>
    </message>
    <message>
        <source>%1 is the lab itself. Choose another name.</source>
        <translation>%1 es la propia práctica. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Save the lab report</source>
        <translation>Guardar el informe de la práctica</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Check a lab of your own…</source>
        <translation>&amp;Comprobar una práctica propia…</translation>
    </message>
    <message>
        <source>Your copy of the lab</source>
        <translation>Tu copia de la práctica</translation>
    </message>
    <message>
        <source>Two versions of this work</source>
        <translation>Dos versiones de este trabajo</translation>
    </message>
    <message>
        <source>This computer has other work by %1 on this lab, saved on %2. The file is from %3. Which do you want to go on with?</source>
        <translation>Este equipo tiene otro trabajo de %1 en esta práctica, guardado el %2. El archivo es del %3. ¿Con cuál quieres seguir?</translation>
    </message>
    <message>
        <source>The work on this &amp;computer</source>
        <translation>El trabajo de este &amp;equipo</translation>
    </message>
    <message>
        <source>The &amp;file</source>
        <translation>El &amp;archivo</translation>
    </message>
    <message>
        <source>%1 needs these files too: %2. Choose or drop them all together.</source>
        <translation>%1 necesita también estos archivos: %2. Elígelos o arrástralos todos juntos.</translation>
    </message>
    <message>
        <source>This submission is for the lab &quot;%1&quot;. Open that lab&apos;s link first, or choose its file.</source>
        <translation>Esta entrega es de la práctica «%1». Abre primero el enlace de esa práctica, o elige su archivo.</translation>
    </message>
    <message>
        <source>&amp;Choose the file…</source>
        <translation>&amp;Elegir el archivo…</translation>
    </message>
    <message>
        <source>Make a &amp;variant for marks</source>
        <translation>Crear una &amp;variante evaluable</translation>
    </message>
    <message>
        <source>&amp;Mark a class…</source>
        <translation>Calificar un &amp;grupo…</translation>
    </message>
    <message>
        <source>Save your own copy, with the answers</source>
        <translation>Guardar tu copia, con las respuestas</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>You have changed the settings since your answer was recorded. Which settings should be marked?</source>
        <translation>Has cambiado los ajustes desde que se registró tu respuesta. ¿Qué ajustes deben calificarse?</translation>
    </message>
    <message>
        <source>Those on &amp;screen</source>
        <translation>Los de la &amp;pantalla</translation>
    </message>
    <message>
        <source>Those &amp;recorded</source>
        <translation>Los &amp;registrados</translation>
    </message>
    <message>
        <source>On screen: %1
Recorded: %2</source>
        <translation>En pantalla: %1
Registrado: %2</translation>
    </message>
</context>
<context>
    <name>pursuit::LabCheckDialog</name>
    <message>
        <source>What each kind of student gets</source>
        <translation>Lo que obtiene cada tipo de estudiante</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>Comprobar %1</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Comprobar de nuevo</translation>
    </message>
    <message>
        <source>Save the students&apos; copy…</source>
        <translation>Guardar la copia para estudiantes…</translation>
    </message>
    <message>
        <source>Taking the lab under %1 student ids…</source>
        <translation>Haciendo la práctica con %1 identificadores de estudiante…</translation>
    </message>
    <message>
        <source>Save the students&apos; copy</source>
        <translation>Guardar la copia para estudiantes</translation>
    </message>
    <message>
        <source>Labs (*.toml)</source>
        <translation>Prácticas (*.toml)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>It is for marks: the students&apos; copy has no answers, and no formulas to check by.</source>
        <translation>Es evaluable: la copia de los estudiantes no tiene respuestas ni fórmulas de comprobación.</translation>
    </message>
    <message>
        <source>It is for practice: the students&apos; copy keeps the formulas that it checks by. For marks, add the line for_marks = true.</source>
        <translation>Es de entrenamiento: la copia de los estudiantes conserva las fórmulas de comprobación. Para evaluar, añade la línea for_marks = true.</translation>
    </message>
</context>
<context>
    <name>pursuit::LecturePanel</name>
    <message>
        <source>List of scenes</source>
        <translation>Lista de escenas</translation>
    </message>
    <message>
        <source>Add this view as a scene</source>
        <translation>Añadir esta vista como escena</translation>
    </message>
    <message>
        <source>Scene title</source>
        <translation>Título de la escena</translation>
    </message>
    <message>
        <source>Scene caption</source>
        <translation>Subtítulo de la escena</translation>
    </message>
    <message>
        <source>Scene notes</source>
        <translation>Notas de la escena</translation>
    </message>
    <message>
        <source>Rename a scene</source>
        <translation>Renombrar una escena</translation>
    </message>
    <message>
        <source>Edit a scene&apos;s text</source>
        <translation>Editar el texto de una escena</translation>
    </message>
    <message>
        <source>Controls to pin</source>
        <translation>Controles que fijar</translation>
    </message>
    <message>
        <source>Move the scene up</source>
        <translation>Subir la escena</translation>
    </message>
    <message>
        <source>Move the scene down</source>
        <translation>Bajar la escena</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Replace the scene with the view on screen</source>
        <translation>Reemplazar la escena por la vista en pantalla</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete the scene</source>
        <translation>Eliminar la escena</translation>
    </message>
    <message>
        <source>TITLE</source>
        <translation>TÍTULO</translation>
    </message>
    <message>
        <source>CAPTION, FOR THE HALL</source>
        <translation>SUBTÍTULO, PARA EL AULA</translation>
    </message>
    <message>
        <source>NOTES, FOR YOU</source>
        <translation>NOTAS, PARA TI</translation>
    </message>
    <message>
        <source>Pin controls…</source>
        <translation>Fijar controles…</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Fijados: %1</translation>
    </message>
    <message>
        <source>Move a scene</source>
        <translation>Mover una escena</translation>
    </message>
    <message>
        <source>Delete a scene</source>
        <translation>Eliminar una escena</translation>
    </message>
    <message>
        <source>Pin a control</source>
        <translation>Fijar un control</translation>
    </message>
    <message>
        <source>Back to the file&apos;s own experiment</source>
        <translation>Volver al experimento principal</translation>
    </message>
    <message>
        <source>%1 (changed, not updated)</source>
        <translation>%1 (con cambios, sin actualizar)</translation>
    </message>
    <message>
        <source>What cannot be typeset</source>
        <translation>Lo que no se puede componer</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Ecuaciones</translation>
    </message>
    <message>
        <source>Formulas go between dollar signs.</source>
        <translation>Las fórmulas van entre signos de dólar.</translation>
    </message>
    <message>
        <source>Show the equations, the constants, the step and the schemes over the charts</source>
        <translation>Mostrar sobre los gráficos las ecuaciones, las constantes, el paso y los métodos</translation>
    </message>
    <message>
        <source>Show or hide the equations</source>
        <translation>Mostrar u ocultar las ecuaciones</translation>
    </message>
    <message>
        <source>Change the kind of scene</source>
        <translation>Cambiar el tipo de escena</translation>
    </message>
    <message>
        <source>%1 (not what is on screen)</source>
        <translation>%1 (no es lo que hay en pantalla)</translation>
    </message>
</context>
<context>
    <name>pursuit::LinkActions</name>
    <message>
        <source>&quot;%1&quot; is not the address of a site.</source>
        <translation>«%1» no es la dirección de un sitio.</translation>
    </message>
    <message>
        <source>Copy &amp;link</source>
        <translation>Copiar en&amp;lace</translation>
    </message>
    <message>
        <source>Copy code to e&amp;mbed this scene</source>
        <translation>Copiar código para inser&amp;tar esta escena</translation>
    </message>
    <message>
        <source>The speaker&apos;s notes are left out.</source>
        <translation>Las notas del orador quedan fuera.</translation>
    </message>
    <message>
        <source>Whoever opens it will be asked for %1, so send that too.</source>
        <translation>A quien lo abra se le pedirá %1, así que envíalo también.</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>The address of a site that has Pursuit Lab, such as your course&apos;s:</source>
        <translation>La dirección de un sitio que tenga Pursuit Lab, como el de tu curso:</translation>
    </message>
    <message>
        <source>It opens the students&apos; copy of the lab, with none of your answers.</source>
        <translation>Abre la copia para estudiantes de la práctica, sin ninguna de tus respuestas.</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiada al portapapeles.</translation>
    </message>
    <message>
        <source>The browser did not allow the copy. Press Ctrl+C.</source>
        <translation>El navegador no permitió copiar. Pulsa Ctrl+C.</translation>
    </message>
</context>
<context>
    <name>pursuit::Loader</name>
    <message>
        <source>Loading Pursuit Lab…</source>
        <translation>Cargando Pursuit Lab…</translation>
    </message>
    <message>
        <source>This browser is too old for Pursuit Lab, or has WebAssembly turned off. Use Chrome or Edge 95, Firefox 113, Safari 16.4, or a later one.</source>
        <translation>Este navegador es demasiado antiguo para Pursuit Lab, o tiene WebAssembly desactivado. Usa Chrome o Edge 95, Firefox 113, Safari 16.4 o uno posterior.</translation>
    </message>
    <message>
        <source>Pursuit Lab needs JavaScript. Turn it on for this site.</source>
        <translation>Pursuit Lab necesita JavaScript. Actívalo para este sitio.</translation>
    </message>
    <message>
        <source>This page must come from a web server. Put its folder on one, or open the course&apos;s link.</source>
        <translation>Esta página debe venir de un servidor web. Pon su carpeta en uno, o abre el enlace del curso.</translation>
    </message>
    <message>
        <source>Pursuit Lab could not be loaded. Check the connection, and reload the page.</source>
        <translation>No se pudo cargar Pursuit Lab. Comprueba la conexión y recarga la página.</translation>
    </message>
    <message>
        <source>Pursuit Lab has stopped, perhaps for lack of memory. Reload the page to go on from the work that was last kept.</source>
        <translation>Pursuit Lab se ha detenido, quizá por falta de memoria. Recarga la página para seguir desde lo último que se guardó.</translation>
    </message>
</context>
<context>
    <name>pursuit::MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Present (F5)</source>
        <translation>Presentar (F5)</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>Exportar figura</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export figure…</source>
        <translation>&amp;Exportar figura…</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>&amp;Informe…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Title…</source>
        <translation>&amp;Título…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>The title of reports and handouts:</source>
        <translation>El título de los informes y los apuntes:</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>Cambiar el título</translation>
    </message>
    <message>
        <source>&amp;Solve again</source>
        <translation>Resolver de &amp;nuevo</translation>
    </message>
    <message>
        <source>&amp;Lecture</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>Present from this &amp;scene</source>
        <translation>Presentar desde esta &amp;escena</translation>
    </message>
    <message>
        <source>&amp;Add this view as a scene</source>
        <translation>&amp;Añadir esta vista como escena</translation>
    </message>
    <message>
        <source>L&amp;abs</source>
        <translation>&amp;Prácticas</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Scheme editor…</source>
        <translation>&amp;Editor de métodos…</translation>
    </message>
    <message>
        <source>&amp;Plugins and scheme cards…</source>
        <translation>&amp;Complementos y fichas de métodos…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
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
        <translation>Rec&amp;uperar trabajo sin guardar…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>No hay trabajo sin guardar que recuperar.</translation>
    </message>
    <message>
        <source>&amp;Go to the lab panel, or back to the charts</source>
        <translation>&amp;Ir al panel de la práctica o volver a las gráficas</translation>
    </message>
    <message>
        <source>Paused at scene %1. F5 goes on from here.</source>
        <translation>En pausa en la escena %1. F5 sigue desde aquí.</translation>
    </message>
    <message>
        <source>Hover over a chart to read it; the wheel zooms. F6 goes between the lab and the charts, and F1 lists the keys.</source>
        <translation>Pasa el puntero por una gráfica para leerla; la rueda acerca. F6 alterna entre la práctica y las gráficas, y F1 muestra las teclas.</translation>
    </message>
    <message>
        <source>Take over the presented changes</source>
        <translation>Traer los cambios de la presentación</translation>
    </message>
    <message>
        <source>Press and hold a point of a chart to read it. Two fingers zoom, and a double tap resets.</source>
        <translation>Mantén pulsado un punto del gráfico para leerlo. Dos dedos cambian el zoom y un doble toque lo restablece.</translation>
    </message>
    <message>
        <source>Compose</source>
        <translation>Componer</translation>
    </message>
    <message>
        <source>Compose a figure of several panels</source>
        <translation>Componer una figura de varios paneles</translation>
    </message>
    <message>
        <source>Co&amp;mpose a figure…</source>
        <translation>Co&amp;mponer una figura…</translation>
    </message>
</context>
<context>
    <name>pursuit::MarkingDialog</name>
    <message>
        <source>How the class did</source>
        <translation>Resultados del grupo</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Calificar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>No browser could be started. The summary is in %1.</source>
        <translation>No se pudo iniciar ningún navegador. El resumen está en %1.</translation>
    </message>
    <message>
        <source>Predictions against outcomes</source>
        <translation>Predicciones frente a resultados</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Nothing needs a second look.</source>
        <translation>Nada requiere otra revisión.</translation>
    </message>
    <message>
        <source>Pages of marking</source>
        <translation>Páginas de calificación</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation>Calificar un grupo</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Read the summary</source>
        <translation>Leer el resumen</translation>
    </message>
    <message>
        <source>Write the marks</source>
        <translation>Escribir las notas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelled. The marks are as they were.</source>
        <translation>Cancelado. Las notas siguen como estaban.</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>Calificar de nuevo</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Calificando…</translation>
    </message>
    <message>
        <source>Writing the marks…</source>
        <translation>Escribiendo las notas…</translation>
    </message>
    <message>
        <source>Double-click a mark to see the answer, and to change it.</source>
        <translation>Haz doble clic en una nota para ver la respuesta y cambiarla.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Teach again</source>
        <translation>Qué repasar</translation>
    </message>
    <message>
        <source>Your changes are saved. They go into the marks and the feedback when you write the marks, or close this window.</source>
        <translation>Tus cambios están guardados. Pasan a las notas y a los comentarios al escribir las notas o al cerrar esta ventana.</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Avisos (%1)</translation>
    </message>
    <message>
        <source>“Write the marks” downloads the marks so far.</source>
        <translation>«Escribir las notas» descarga las notas que hay hasta ahora.</translation>
    </message>
</context>
<context>
    <name>pursuit::MarkingForm</name>
    <message>
        <source>Write the marks to</source>
        <translation>Escribir las notas en</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabla (*.csv)</translation>
    </message>
    <message>
        <source>Column for the marks</source>
        <translation>Columna de las notas</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>the zip from Moodle, Canvas or Blackboard, or a folder</source>
        <translation>el zip de Moodle, Canvas o Blackboard, o una carpeta</translation>
    </message>
    <message>
        <source>Zip…</source>
        <translation>Zip…</translation>
    </message>
    <message>
        <source>Downloads (*.zip);;All files (*)</source>
        <translation>Descargas (*.zip);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Choose a folder of submissions</source>
        <translation>Elegir una carpeta de entregas</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Libro de calificaciones</translation>
    </message>
    <message>
        <source>as the course system exports it; optional</source>
        <translation>tal como lo exporta el campus virtual; opcional</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Gradebooks (*.csv *.xls *.tsv *.txt);;All files (*)</source>
        <translation>Libros de calificaciones (*.csv *.xls *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Your copy of the lab</source>
        <translation>Tu copia de la práctica</translation>
    </message>
    <message>
        <source>not needed for a bundled lab</source>
        <translation>no hace falta para una práctica incluida</translation>
    </message>
    <message>
        <source>Labs (*.toml)</source>
        <translation>Prácticas (*.toml)</translation>
    </message>
    <message>
        <source>Your gradebook is not changed: a copy of it gets the marks. Your own points and comments are kept, so you can mark again when late files arrive.</source>
        <translation>Tu libro no cambia: las notas van a una copia. Tus puntos y comentarios se conservan, así que puedes calificar de nuevo cuando lleguen entregas tardías.</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Elegir: %1</translation>
    </message>
    <message>
        <source>Choose one…</source>
        <translation>Elige una…</translation>
    </message>
    <message>
        <source>Use the same files as last time</source>
        <translation>Usar los mismos archivos que la última vez</translation>
    </message>
</context>
<context>
    <name>pursuit::NotesWindow</name>
    <message>
        <source>Speaker&apos;s notes</source>
        <translation>Notas del orador</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
    <message>
        <source>This is the last scene.</source>
        <translation>Esta es la última escena.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
</context>
<context>
    <name>pursuit::OwnSettings</name>
    <message>
        <source>Give it a setting of its own…</source>
        <translation>Darle un ajuste propio…</translation>
    </message>
    <message>
        <source>Give the panel a setting of its own</source>
        <translation>Dar al panel un ajuste propio</translation>
    </message>
    <message>
        <source>Use the experiment&apos;s %1</source>
        <translation>Usar el valor del experimento: %1</translation>
    </message>
    <message>
        <source>Use the experiment&apos;s setting</source>
        <translation>Usar el ajuste del experimento</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>pursuit::PanelForm</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Runs in this panel</source>
        <translation>Ejecuciones de este panel</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Change a panel</source>
        <translation>Cambiar un panel</translation>
    </message>
    <message>
        <source>A part of its panel</source>
        <translation>Una parte de su panel</translation>
    </message>
    <message>
        <source>In the grid</source>
        <translation>En la cuadrícula</translation>
    </message>
    <message>
        <source>An inset in %1</source>
        <translation>Un recuadro en %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%1, or - for none</source>
        <translation>%1, o - para ninguno</translation>
    </message>
    <message>
        <source>Change a panel&apos;s chart</source>
        <translation>Cambiar el gráfico de un panel</translation>
    </message>
    <message>
        <source>Move a panel</source>
        <translation>Mover un panel</translation>
    </message>
    <message>
        <source>Choose a panel&apos;s runs</source>
        <translation>Elegir las ejecuciones de un panel</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
</context>
<context>
    <name>pursuit::PasteBox</name>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Open what a program printed</source>
        <translation>Abrir la salida de un programa</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>pursuit::PluginsDialog</name>
    <message>
        <source>Plugins</source>
        <translation>Complementos</translation>
    </message>
    <message>
        <source>Plugins are looked for in these folders. PURSUITLAB_PLUGIN_PATH adds more.</source>
        <translation>Los complementos se buscan en estas carpetas. PURSUITLAB_PLUGIN_PATH añade más.</translation>
    </message>
    <message>
        <source>Refused (%1)</source>
        <translation>Rechazados (%1)</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Scenarios (%1)</source>
        <translation>Escenarios (%1)</translation>
    </message>
    <message>
        <source>Schemes (%1)</source>
        <translation>Métodos (%1)</translation>
    </message>
    <message>
        <source>Faults (%1)</source>
        <translation>Fallos (%1)</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>A plugin was refused</source>
        <translation>Se rechazó un complemento</translation>
    </message>
    <message>
        <source>A plugin has a fault</source>
        <translation>Un complemento ha fallado</translation>
    </message>
</context>
<context>
    <name>pursuit::Presenter</name>
    <message>
        <source>Presentation</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>Pantalla en negro</translation>
    </message>
    <message>
        <source>Esc ends</source>
        <translation>Esc termina</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Change anything in this scene, until you move on (E)</source>
        <translation>Cambia lo que quieras en esta escena, hasta pasar a otra (E)</translation>
    </message>
    <message>
        <source>The end. Esc leaves.</source>
        <translation>Fin. Esc para salir.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Dejar de presentar</translation>
    </message>
</context>
<context>
    <name>pursuit::Reader</name>
    <message>
        <source>‹ Back</source>
        <translation>‹ Atrás</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Siguiente ›</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Workbench</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Open this in the whole workbench</source>
        <translation>Abrir esto en el entorno completo</translation>
    </message>
</context>
<context>
    <name>pursuit::RecordForm</name>
    <message>
        <source>Entry of %1</source>
        <translation>Entrada de %1</translation>
    </message>
    <message>
        <source>Remove this entry</source>
        <translation>Quitar esta entrada</translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation>Añadir una entrada</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
</context>
<context>
    <name>pursuit::ReportDialog</name>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Apuntes</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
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
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Your own remarks, with formulas between dollar signs. They are saved with the experiment.</source>
        <translation>Tus comentarios, con las fórmulas entre signos de dólar. Se guardan con el experimento.</translation>
    </message>
</context>
<context>
    <name>pursuit::ResultsPanel</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>pursuit::RunsPanel</name>
    <message>
        <source>+ Add a run</source>
        <translation>+ Añadir ejecución</translation>
    </message>
    <message>
        <source>Add a run</source>
        <translation>Añadir una ejecución</translation>
    </message>
</context>
<context>
    <name>pursuit::SchemeCardView</name>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Stability region</source>
        <translation>Región de estabilidad</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Estable</translation>
    </message>
</context>
<context>
    <name>pursuit::SchemeDialog</name>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Scheme editor</source>
        <translation>Editor de métodos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Open a scheme file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Guardar en archivo…</translation>
    </message>
    <message>
        <source>Add as a run</source>
        <translation>Añadir como ejecución</translation>
    </message>
    <message>
        <source>Discard the changes to this scheme?</source>
        <translation>¿Descartar los cambios de este método?</translation>
    </message>
    <message>
        <source>Update its runs</source>
        <translation>Actualizar sus ejecuciones</translation>
    </message>
    <message>
        <source>My scheme</source>
        <translation>Mi método</translation>
    </message>
    <message>
        <source>Open a scheme file</source>
        <translation>Abrir un archivo de método</translation>
    </message>
    <message>
        <source>Scheme files (*.toml)</source>
        <translation>Archivos de método (*.toml)</translation>
    </message>
    <message>
        <source>Save the scheme</source>
        <translation>Guardar el método</translation>
    </message>
    <message>
        <source>Scheme file (*.toml)</source>
        <translation>Archivo de método (*.toml)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Escrito</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Coeficientes</translation>
    </message>
    <message>
        <source>%1 is more than a fixed sum of slopes, so it can be shown but not changed here.</source>
        <translation>%1 es más que una suma fija de pendientes, así que aquí se puede ver pero no cambiar.</translation>
    </message>
    <message>
        <source>The lab&apos;s task does not let you add this scheme. You can still save it as a file.</source>
        <translation>La tarea de la práctica no permite añadir este método. Aún puedes guardarlo en un archivo.</translation>
    </message>
</context>
<context>
    <name>pursuit::SearchPage</name>
    <message>
        <source>Neighbours</source>
        <translation>Vecinas</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Run to inspect</source>
        <translation>Ejecución que inspeccionar</translation>
    </message>
    <message>
        <source>Step number</source>
        <translation>Número de paso</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Progreso de la búsqueda</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Atrás</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Siguiente ›</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Un paso adelante</translation>
    </message>
</context>
<context>
    <name>pursuit::SettingsForm</name>
    <message>
        <source>Use the common %1</source>
        <translation>Usar el valor común de «%1»</translation>
    </message>
    <message>
        <source>Use the common setting</source>
        <translation>Usar el ajuste común</translation>
    </message>
    <message>
        <source>How steps are given</source>
        <translation>Cómo se dan los pasos</translation>
    </message>
    <message>
        <source>Runs that have their own: %1</source>
        <translation>Ejecuciones con valor propio: %1</translation>
    </message>
</context>
<context>
    <name>pursuit::Slide</name>
    <message>
        <source>Slide</source>
        <translation>Diapositiva</translation>
    </message>
</context>
<context>
    <name>pursuit::SlidePreview</name>
    <message>
        <source>Preview of the slide</source>
        <translation>Vista previa de la diapositiva</translation>
    </message>
    <message>
        <source>This scene is a slide. The Experiment tab brings the charts back.</source>
        <translation>Esta escena es una diapositiva. La pestaña Experimento devuelve los gráficos.</translation>
    </message>
</context>
<context>
    <name>pursuit::StatementView</name>
    <message>
        <source>The problem</source>
        <translation>El problema</translation>
    </message>
</context>
<context>
    <name>pursuit::SteeringGame</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Click where you will run, or press an arrow key. Esc stops.</source>
        <translation>Haz clic adonde vas a correr, o pulsa una flecha. Esc detiene.</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>Contra %1: %2</translation>
    </message>
</context>
<context>
    <name>pursuit::StepEditor</name>
    <message>
        <source>Lines of the step</source>
        <translation>Líneas del paso</translation>
    </message>
    <message>
        <source>Coefficients of the step</source>
        <translation>Coeficientes del paso</translation>
    </message>
</context>
<context>
    <name>pursuit::StepPage</name>
    <message>
        <source>Errors of this step</source>
        <translation>Errores de este paso</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Run to inspect</source>
        <translation>Ejecución que inspeccionar</translation>
    </message>
    <message>
        <source>Whom to follow</source>
        <translation>A quién seguir</translation>
    </message>
    <message>
        <source>Step number</source>
        <translation>Número de paso</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>Adivinar</translation>
    </message>
    <message>
        <source>Hide each step until you have clicked where it will land.</source>
        <translation>Oculta cada paso hasta que hagas clic donde va a caer.</translation>
    </message>
    <message>
        <source>Stretch sideways</source>
        <translation>Ensanchar</translation>
    </message>
    <message>
        <source>Widen distances across the step, so that nearly parallel arrows come apart.</source>
        <translation>Amplía las distancias transversales al paso, para que se separen las flechas casi paralelas.</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Atrás</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <translation>Etapa anterior</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Siguiente ›</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Etapa siguiente</translation>
    </message>
    <message>
        <source>closing segment</source>
        <translation>tramo de cierre</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>%1, %2: stage %3 of %4</source>
        <translation>%1, %2: etapa %3 de %4</translation>
    </message>
    <message>
        <source>Click to guess</source>
        <translation>Haz clic para adivinar</translation>
    </message>
    <message>
        <source>Where will the next point land? Click there.</source>
        <translation>¿Dónde caerá el siguiente punto? Haz clic ahí.</translation>
    </message>
    <message>
        <source>Go back to see each stage.</source>
        <translation>Retrocede para ver cada etapa.</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
</context>
<context>
    <name>pursuit::StudentDialog</name>
    <message>
        <source>Student id</source>
        <translation>ID de estudiante</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Your numbers come from your student id, so type it as your instructor knows it.</source>
        <translation>Tus números dependen de tu ID de estudiante, así que escríbelo tal como lo conoce tu docente.</translation>
    </message>
    <message>
        <source>Student &amp;id</source>
        <translation>&amp;ID de estudiante</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>There is saved work for this id. You will go on where you left off.</source>
        <translation>Hay trabajo guardado con este ID. Continuarás donde lo dejaste.</translation>
    </message>
    <message>
        <source>You will start from the beginning.</source>
        <translation>Empezarás desde el principio.</translation>
    </message>
</context>
<context>
    <name>pursuit::StudyControls</name>
    <message>
        <source>Setting to vary</source>
        <translation>Ajuste que variar</translation>
    </message>
    <message>
        <source>Second setting to vary</source>
        <translation>Segundo ajuste que variar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Second from</source>
        <translation>Segundo: desde</translation>
    </message>
    <message>
        <source>Second to</source>
        <translation>Segundo: hasta</translation>
    </message>
    <message>
        <source>Second points</source>
        <translation>Segundo: puntos</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Change the study</source>
        <translation>Cambiar el estudio</translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>nada más</translation>
    </message>
</context>
<context>
    <name>pursuit::Timeline</name>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Playing speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Un paso adelante</translation>
    </message>
</context>
<context>
    <name>pursuit::Tr</name>
    <message>
        <source>Start from one of the scenario&apos;s presets.</source>
        <translation>Parte de uno de los casos del escenario.</translation>
    </message>
    <message>
        <source>Change a setting; repeat it for more. `describe` lists the keys.</source>
        <translation>Cambia un ajuste; repítela para cambiar más. `describe` muestra las claves.</translation>
    </message>
    <message>
        <source>One run for each scheme, by id or scheme file.</source>
        <translation>Una ejecución por método, dado por su id o por un archivo de método.</translation>
    </message>
    <message>
        <source>Use a lecture&apos;s scene in place of the file&apos;s own experiment.</source>
        <translation>Usa una escena de una clase en lugar del experimento propio del archivo.</translation>
    </message>
    <message>
        <source>The file to write; -o for short.</source>
        <translation>El archivo que se escribe; abreviado, -o.</translation>
    </message>
    <message>
        <source>What to draw: %1, or a scenario&apos;s own plot.</source>
        <translation>Qué dibujar: %1, o una gráfica propia del escenario.</translation>
    </message>
    <message>
        <source>Show the time cursor there.</source>
        <translation>Muestra ahí el cursor de tiempo.</translation>
    </message>
    <message>
        <source>Where a 3D view is seen from, such as 30deg,25deg.</source>
        <translation>Desde dónde se mira una vista 3D, como 30deg,25deg.</translation>
    </message>
    <message>
        <source>Start from a style: %1.</source>
        <translation>Parte de un estilo: %1.</translation>
    </message>
    <message>
        <source>The figure&apos;s width, such as 85mm.</source>
        <translation>El ancho de la figura, como 85mm.</translation>
    </message>
    <message>
        <source>The figure&apos;s height.</source>
        <translation>El alto de la figura.</translation>
    </message>
    <message>
        <source>The size of its type; 8pt by default.</source>
        <translation>El tamaño de su letra; 8pt por defecto.</translation>
    </message>
    <message>
        <source>The resolution of a PNG; 300 by default.</source>
        <translation>La resolución de un PNG; 300 por defecto.</translation>
    </message>
    <message>
        <source>Draw in shades of grey.</source>
        <translation>Dibuja en tonos de gris.</translation>
    </message>
    <message>
        <source>Draw in colour, though the file says grey.</source>
        <translation>Dibuja en color, aunque el archivo indique gris.</translation>
    </message>
    <message>
        <source>Leave the experiment out of the file.</source>
        <translation>No incluye el experimento en el archivo.</translation>
    </message>
    <message>
        <source>Carry the experiment inside, though the file says not to.</source>
        <translation>Incluye el experimento, aunque el archivo indique lo contrario.</translation>
    </message>
    <message>
        <source>An SVG&apos;s text: outlines (the default) or editable.</source>
        <translation>El texto de un SVG: outlines (por defecto) o editable.</translation>
    </message>
    <message>
        <source>Where the legend goes: %1.</source>
        <translation>Dónde va la leyenda: %1.</translation>
    </message>
    <message>
        <source>The x axis&apos;s label, such as &apos;Step $h_0$ (s)&apos;; repeat it for the next panel.</source>
        <translation>El rótulo del eje x, como &apos;Paso $h_0$ (s)&apos;; repítela para el panel siguiente.</translation>
    </message>
    <message>
        <source>The y axis&apos;s label.</source>
        <translation>El rótulo del eje y.</translation>
    </message>
    <message>
        <source>The z axis&apos;s label.</source>
        <translation>El rótulo del eje z.</translation>
    </message>
    <message>
        <source>The x axis&apos;s range; an end may be left out. Repeat it for the next panel.</source>
        <translation>El intervalo del eje x; se puede omitir un extremo. Repítela para el panel siguiente.</translation>
    </message>
    <message>
        <source>The y axis&apos;s range.</source>
        <translation>El intervalo del eje y.</translation>
    </message>
    <message>
        <source>The z axis&apos;s range.</source>
        <translation>El intervalo del eje z.</translation>
    </message>
    <message>
        <source>An animation&apos;s size in pixels, or just its width.</source>
        <translation>El tamaño de una animación en píxeles, o solo su ancho.</translation>
    </message>
    <message>
        <source>Its length; 4 by default.</source>
        <translation>Su duración; 4 por defecto.</translation>
    </message>
    <message>
        <source>Its frames a second; 25 by default.</source>
        <translation>Sus fotogramas por segundo; 25 por defecto.</translation>
    </message>
    <message>
        <source>Your own notes; repeat it for more paragraphs.</source>
        <translation>Tus notas; repítela para añadir más párrafos.</translation>
    </message>
    <message>
        <source>a4 (the default) or letter.</source>
        <translation>a4 (por defecto) o letter.</translation>
    </message>
    <message>
        <source>The studies to report, or none.</source>
        <translation>Los estudios que van en el informe, o none.</translation>
    </message>
    <message>
        <source>Which step; the first is 1.</source>
        <translation>Qué paso; el primero es el 1.</translation>
    </message>
    <message>
        <source>Which stage of the step, as `explain` numbers them.</source>
        <translation>Qué etapa del paso, según las numera `explain`.</translation>
    </message>
    <message>
        <source>Whose step to draw; the first run is 1.</source>
        <translation>De qué ejecución se dibuja el paso; la primera es la 1.</translation>
    </message>
    <message>
        <source>The agent or variable whose step is shown.</source>
        <translation>El agente o la variable cuyo paso se muestra.</translation>
    </message>
    <message>
        <source>Convergence and work: the numbers of equal steps to try.</source>
        <translation>Convergencia y trabajo: los números de pasos iguales que se prueban.</translation>
    </message>
    <message>
        <source>Convergence and work: when to measure; by default before the first event.</source>
        <translation>Convergencia y trabajo: cuándo medir; por defecto, antes del primer evento.</translation>
    </message>
    <message>
        <source>Convergence: the least and the most steps to fit the order to.</source>
        <translation>Convergencia: el menor y el mayor número de pasos con que se estima el orden.</translation>
    </message>
    <message>
        <source>Sweep: what to record: %1, or a scenario&apos;s own metric.</source>
        <translation>Barrido: qué registrar: %1, o una métrica propia del escenario.</translation>
    </message>
    <message>
        <source>Optimize: the metric to make greatest.</source>
        <translation>Optimización: la métrica que se maximiza.</translation>
    </message>
    <message>
        <source>Optimize: the metric to make least.</source>
        <translation>Optimización: la métrica que se minimiza.</translation>
    </message>
    <message>
        <source>Whose sheet to show.</source>
        <translation>De quién es la hoja que se muestra.</translation>
    </message>
    <message>
        <source>Add the instructor&apos;s notes and the worked solutions.</source>
        <translation>Añade las notas para docentes y las soluciones modelo.</translation>
    </message>
    <message>
        <source>How many student ids to try; 50 by default.</source>
        <translation>Cuántos ID de estudiante probar; 50 por defecto.</translation>
    </message>
    <message>
        <source>The instructor&apos;s copy of the lab, unless it is a bundled one.</source>
        <translation>La copia docente de la práctica, salvo que sea una de las incluidas.</translation>
    </message>
    <message>
        <source>Print JSON in place of text.</source>
        <translation>Imprime JSON en lugar de texto.</translation>
    </message>
    <message>
        <source>The language of messages.</source>
        <translation>El idioma de los mensajes.</translation>
    </message>
    <message>
        <source>Use at most this many threads.</source>
        <translation>Usa como mucho este número de hilos.</translation>
    </message>
    <message>
        <source>Show this help; -h for short.</source>
        <translation>Muestra esta ayuda; abreviado, -h.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Open the workbench, with a file or a scenario if one is named.</source>
        <translation>Abre el entorno de trabajo, con un archivo o un escenario si se indica.</translation>
    </message>
    <message>
        <source>List scenarios, schemes and labs, and refused plugins with the reason.</source>
        <translation>Enumera escenarios, métodos y prácticas, y los complementos rechazados con su motivo.</translation>
    </message>
    <message>
        <source>Show a scenario&apos;s parameters and presets, or a scheme&apos;s formula and order.</source>
        <translation>Muestra los parámetros y casos de un escenario, o la fórmula y el orden de un método.</translation>
    </message>
    <message>
        <source>Run an experiment, and print a table of results.</source>
        <translation>Ejecuta un experimento e imprime una tabla de resultados.</translation>
    </message>
    <message>
        <source>Work through one step, stage by stage.</source>
        <translation>Desarrolla un paso, etapa por etapa.</translation>
    </message>
    <message>
        <source>Write a report, or a lecture&apos;s handout (.pdf .html .md .tex).</source>
        <translation>Escribe un informe, o los apuntes de una clase (.pdf .html .md .tex).</translation>
    </message>
    <message>
        <source>Print a student&apos;s sheet, or with -o write it as a report is written.</source>
        <translation>Imprime la hoja de un estudiante o, con -o, la escribe igual que un informe.</translation>
    </message>
    <message>
        <source>Find a lab&apos;s mistakes, and prove its marking. With -o, write the students&apos; copy.</source>
        <translation>Busca errores en una práctica y verifica su calificación. Con -o, escribe la copia para estudiantes.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>Settings are given as --set KEY=VALUE.</source>
        <translation>Los ajustes se dan como --set KEY=VALUE.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>No existe la opción %1.</translation>
    </message>
    <message>
        <source>%1 does not go with &quot;%2&quot;.</source>
        <translation>%1 no se puede usar con «%2».</translation>
    </message>
    <message>
        <source>For the setting, write --set %1=VALUE.</source>
        <translation>Para el ajuste, escribe --set %1=VALUE.</translation>
    </message>
    <message>
        <source>Usage: %1. Add --help for the options and examples.</source>
        <translation>Uso: %1. Añade --help para ver las opciones y ejemplos.</translation>
    </message>
    <message>
        <source>Usage: %1 [OPTIONS]</source>
        <translation>Uso: %1 [OPCIONES]</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Comandos, cada uno con su propio --help:</translation>
    </message>
    <message>
        <source>LAB is a lab file, or a bundled lab&apos;s id.</source>
        <translation>LAB es un archivo de práctica, o el id de una práctica incluida.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Ejemplos:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, whatever the outcome of the chase; 2 bad input; 1 any other failure.</source>
        <translation>Código de salida: 0 terminado, sea cual sea el desenlace de la persecución; 2 entrada incorrecta; 1 cualquier otro fallo.</translation>
    </message>
    <message>
        <source>with %1=%2</source>
        <translation>con %1=%2</translation>
    </message>
    <message>
        <source>Source of the problem: %1</source>
        <translation>Fuente del problema: %1</translation>
    </message>
    <message>
        <source>Parameters:</source>
        <translation>Parámetros:</translation>
    </message>
    <message>
        <source>Solver settings:</source>
        <translation>Ajustes del integrador:</translation>
    </message>
    <message>
        <source>Metrics: %1</source>
        <translation>Métricas: %1</translation>
    </message>
    <message>
        <source>Plots of its own: %1</source>
        <translation>Gráficas propias: %1</translation>
    </message>
    <message>
        <source>Presets, the default first:</source>
        <translation>Casos, empezando por el predeterminado:</translation>
    </message>
    <message>
        <source>Refused plugin</source>
        <translation>Complemento rechazado</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>There is no scenario or scheme &quot;%1&quot;.</source>
        <translation>No existe el escenario ni el método «%1».</translation>
    </message>
    <message>
        <source>%1, step %2, following: %3</source>
        <translation>%1, paso %2, se sigue: %3</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Error at %1:</source>
        <translation>Error en %1:</translation>
    </message>
    <message>
        <source>For every value, add --json, or export the sweep view to a CSV file.</source>
        <translation>Para ver todos los valores, añade --json o exporta la vista sweep a un archivo CSV.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se escribió %1</translation>
    </message>
    <message>
        <source>There is no study &quot;%1&quot;.</source>
        <translation>No existe el estudio «%1».</translation>
    </message>
    <message>
        <source>--student: the id is empty.</source>
        <translation>--student: el ID está vacío.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>Solución modelo</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>Guesser</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Copier</source>
        <translation>Copiando</translation>
    </message>
    <message>
        <source>Student ids tried: %1. For each, the worked solution gets full marks, and a blank one none.</source>
        <translation>ID de estudiante probados: %1. Con todos, la solución modelo obtiene todos los puntos, y una en blanco, ninguno.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>There is no command, scenario or file &quot;%1&quot;.</source>
        <translation>No existe ningún comando, escenario ni archivo «%1».</translation>
    </message>
    <message>
        <source>--set %1 has no value. Write it as KEY=VALUE.</source>
        <translation>--set %1 no tiene valor. Escríbelo como KEY=VALUE.</translation>
    </message>
    <message>
        <source>This scenario is a search, so schemes and their settings have no effect. See the setting %1.</source>
        <translation>Este escenario es una búsqueda, así que los métodos y sus ajustes no tienen efecto. Consulta el ajuste %1.</translation>
    </message>
    <message>
        <source>%1 has no effect while %2 is given.</source>
        <translation>%1 no tiene efecto mientras se indique %2.</translation>
    </message>
    <message>
        <source>%1 has effect only with %2=%3.</source>
        <translation>%1 solo tiene efecto con %2=%3.</translation>
    </message>
    <message>
        <source>Give --maximize or --minimize, not both.</source>
        <translation>Indica --maximize o --minimize, no ambas.</translation>
    </message>
    <message>
        <source>Put that file beside it, or name one with --set %1=FILE.</source>
        <translation>Pon ese archivo a su lado, o indica uno con --set %1=FILE.</translation>
    </message>
    <message>
        <source>--scene: %1 has no scenes.</source>
        <translation>--scene: %1 no tiene escenas.</translation>
    </message>
    <message>
        <source>The results could not be written to standard output.</source>
        <translation>No se pudieron escribir los resultados en la salida estándar.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Advertencia: %1</translation>
    </message>
    <message>
        <source>%1% done. Ctrl+C cancels.</source>
        <translation>%1% completado. Ctrl+C cancela.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>A study does not move. Animate a chase, a search or a step.</source>
        <translation>Un estudio no se mueve. Anima una persecución, una búsqueda o un paso.</translation>
    </message>
    <message>
        <source>Nothing moves in this view. Animate a chase, a search or a step.</source>
        <translation>En esta vista no se mueve nada. Anima una persecución, una búsqueda o un paso.</translation>
    </message>
    <message>
        <source>Save the experiment file</source>
        <translation>Guardar el archivo del experimento</translation>
    </message>
    <message>
        <source>%1 has too many steps to list, so the file has an even choice of them.</source>
        <translation>%1 tiene demasiados pasos para enumerarlos, así que el archivo contiene una selección uniforme.</translation>
    </message>
    <message>
        <source>This file carries its experiment. Pursuit Lab %1 makes it all again with:</source>
        <translation>Este archivo incluye su experimento. Pursuit Lab %1 lo reproduce todo con:</translation>
    </message>
    <message>
        <source>From the experiment beside this file, Pursuit Lab %1 makes it all again with:</source>
        <translation>A partir del experimento que acompaña a este archivo, Pursuit Lab %1 lo reproduce todo con:</translation>
    </message>
    <message>
        <source>The GIF could not be encoded.</source>
        <translation>No se pudo codificar el GIF.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Predicción: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>Explanation: %1</source>
        <translation>Explicación: %1</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Notes for the instructor</source>
        <translation>Notas para docentes</translation>
    </message>
    <message>
        <source>Predict: %1</source>
        <translation>Predice: %1</translation>
    </message>
    <message>
        <source>Explain: %1</source>
        <translation>Explica: %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Self-check: %1</source>
        <translation>Autoevaluación: %1</translation>
    </message>
    <message>
        <source>Marks: %1 of %2</source>
        <translation>Calificación: %1 de %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>Mean mark</source>
        <translation>Calificación media</translation>
    </message>
    <message>
        <source>Not fully right</source>
        <translation>Con algún fallo</translation>
    </message>
    <message>
        <source>Most often</source>
        <translation>Lo más frecuente</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>An MP4 needs the program ffmpeg, which is not installed or not on the PATH. Install it, or export a GIF, which needs nothing.</source>
        <translation>Un MP4 necesita el programa ffmpeg, que no está instalado o no está en el PATH. Instálalo, o exporta un GIF, que no necesita nada.</translation>
    </message>
    <message>
        <source>There is no temporary folder for ffmpeg to work in: %1.</source>
        <translation>No hay carpeta temporal en la que pueda trabajar ffmpeg: %1.</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg no pudo crear el video: %1</translation>
    </message>
    <message>
        <source>%1 has no experiment inside. It was exported without one, or another program made or rewrote it.</source>
        <translation>%1 no incluye ningún experimento. Se exportó sin él, o lo creó o reescribió otro programa.</translation>
    </message>
    <message>
        <source>%1: the file&apos;s name must end in .%2.</source>
        <translation>%1: el nombre del archivo debe terminar en .%2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: its folder does not exist.</source>
        <translation>No se puede escribir %1: su carpeta no existe.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>the axis is logarithmic, so both ends must be above 0.</source>
        <translation>el eje es logarítmico, así que ambos extremos deben ser mayores que 0.</translation>
    </message>
    <message>
        <source>%1 leaves nothing to draw. Give both ends, or ones that are further apart.</source>
        <translation>%1 no deja nada que dibujar. Indica ambos extremos, o unos más separados.</translation>
    </message>
    <message>
        <source>The figure is too small for %1 pt type. Make its width or height larger, or its font size smaller.</source>
        <translation>La figura es demasiado pequeña para una letra de %1 pt. Aumenta su ancho o su alto, o reduce el tamaño de letra.</translation>
    </message>
    <message>
        <source>The image would have too many pixels. Choose a lower dpi.</source>
        <translation>La imagen tendría demasiados píxeles. Elige una resolución (dpi) menor.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>El problema</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Schemes</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>%1: order %2, %3</source>
        <translation>%1: orden %2, %3</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergencia</translation>
    </message>
    <message>
        <source>Error against work</source>
        <translation>Error frente a trabajo</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Estabilidad</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>The best setting</source>
        <translation>El mejor ajuste</translation>
    </message>
    <message>
        <source>Figure %1. %2. %3</source>
        <translation>Figura %1. %2. %3</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Making it again</source>
        <translation>Cómo reproducirlo</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>Scheme of run %1</source>
        <translation>Método de la ejecución %1</translation>
    </message>
    <message>
        <source>Show run %1</source>
        <translation>Mostrar la ejecución %1</translation>
    </message>
    <message>
        <source>Settings of run %1</source>
        <translation>Ajustes de la ejecución %1</translation>
    </message>
    <message>
        <source>Show a run</source>
        <translation>Mostrar una ejecución</translation>
    </message>
    <message>
        <source>Hide a run</source>
        <translation>Ocultar una ejecución</translation>
    </message>
    <message>
        <source>Name of run %1</source>
        <translation>Nombre de la ejecución %1</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nombre (opcional)</translation>
    </message>
    <message>
        <source>Rename a run</source>
        <translation>Renombrar una ejecución</translation>
    </message>
    <message>
        <source>Own setting</source>
        <translation>Ajuste propio</translation>
    </message>
    <message>
        <source>Give run %1 a setting of its own</source>
        <translation>Dar un ajuste propio a la ejecución %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy run %1</source>
        <translation>Copiar la ejecución %1</translation>
    </message>
    <message>
        <source>Copy a run</source>
        <translation>Copiar una ejecución</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove run %1</source>
        <translation>Quitar la ejecución %1</translation>
    </message>
    <message>
        <source>Remove a run</source>
        <translation>Quitar una ejecución</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The other commands need none: see pursuitlab --help.</source>
        <translation>No hay pantalla en la que abrir la ventana. Los demás comandos no la necesitan: consulta pursuitlab --help.</translation>
    </message>
    <message>
        <source>There is no translation for &quot;%1&quot;, so messages are in English.</source>
        <translation>No hay traducción para «%1», así que los mensajes están en inglés.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>A file is missing</source>
        <translation>Falta un archivo</translation>
    </message>
    <message>
        <source>Open it from elsewhere?</source>
        <translation>¿Abrirlo desde otro lugar?</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>Buscar %1</translation>
    </message>
    <message>
        <source>%1 is not the file that the experiment was made with, so the results may differ. Use it all the same?</source>
        <translation>%1 no es el archivo con el que se hizo el experimento, así que los resultados pueden variar. ¿Usarlo de todos modos?</translation>
    </message>
    <message>
        <source>Pursuit Lab</source>
        <translation>Pursuit Lab</translation>
    </message>
    <message>
        <source>Drag to change: %1
Hold Shift to drag up or down</source>
        <translation>Arrastra para cambiar: %1
Mantén Mayús para arrastrar hacia arriba o abajo</translation>
    </message>
    <message>
        <source>Drag to change: %1</source>
        <translation>Arrastra para cambiar: %1</translation>
    </message>
    <message>
        <source>Paint: %1</source>
        <translation>Pintar: %1</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Añadir: %1</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Quitar: %1</translation>
    </message>
    <message>
        <source>Show a scene</source>
        <translation>Mostrar una escena</translation>
    </message>
    <message>
        <source>This task does not let you change: %1.</source>
        <translation>Esta tarea no te permite cambiar: %1.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar «%1»</translation>
    </message>
    <message>
        <source>Cancelled, so the picture is not up to date. Change a setting, or press Ctrl+R to try again.</source>
        <translation>Cancelado: la imagen no está actualizada. Cambia un ajuste o pulsa Ctrl+R para reintentar.</translation>
    </message>
    <message>
        <source>%1: there is no such file.</source>
        <translation>%1: no existe ese archivo.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 supera el límite de %2 MB.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>¿Quisiste decir «%1»?</translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation>No hay nada que elegir.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Elige entre: %1.</translation>
    </message>
    <message>
        <source>%1 was made with another %2 than the one beside it: its SHA-256 begins %3.</source>
        <translation>%1 se hizo con un %2 distinto del que tiene al lado: su SHA-256 empieza por %3.</translation>
    </message>
    <message>
        <source>%1 needs the file %2, whose SHA-256 begins %3.</source>
        <translation>%1 necesita el archivo %2, cuyo SHA-256 empieza por %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain name for a file.</source>
        <translation>«%1» no es un nombre de archivo simple.</translation>
    </message>
    <message>
        <source>its copy of %1 is damaged.</source>
        <translation>su copia de %1 está dañada.</translation>
    </message>
    <message>
        <source>The integration scheme: an id or a scheme file.</source>
        <translation>El método de integración: un id o un archivo de método.</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Tiempo final</translation>
    </message>
    <message>
        <source>When a run stops if nothing has ended it.</source>
        <translation>Cuándo se detiene una ejecución si nada la ha terminado antes.</translation>
    </message>
    <message>
        <source>The number of equal steps up to the end time, for fixed-step schemes.</source>
        <translation>El número de pasos iguales hasta el tiempo final, para métodos de paso fijo.</translation>
    </message>
    <message>
        <source>Step h</source>
        <translation>Paso h</translation>
    </message>
    <message>
        <source>The length of a step, in place of their number.</source>
        <translation>La longitud de un paso, en lugar del número de pasos.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Arranque</translation>
    </message>
    <message>
        <source>The one-step scheme that takes a multistep scheme&apos;s first steps.</source>
        <translation>El método de un paso que da los primeros pasos de un método multipaso.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Whether capture is located accurately, tested only at the ends of steps, or not sought at all.</source>
        <translation>Si la captura se localiza con precisión, se comprueba solo al final de cada paso, o no se busca.</translation>
    </message>
    <message>
        <source>Located</source>
        <translation>Localizada</translation>
    </message>
    <message>
        <source>At step ends</source>
        <translation>Al final del paso</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices.</source>
        <translation>«%1» no es una de las opciones.</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; in this scenario.</source>
        <translation>No existe el ajuste «%1» en este escenario.</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot; in this scenario.</source>
        <translation>No existe el caso «%1» en este escenario.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 aparece dos veces.</translation>
    </message>
    <message>
        <source>an experiment may have at most %1 runs.</source>
        <translation>un experimento puede tener como mucho %1 ejecuciones.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length. Write it as 85mm, 8.5cm, 3.3in or 240pt.</source>
        <translation>«%1» no es una longitud. Escríbela como 85mm, 8.5cm, 3.3in o 240pt.</translation>
    </message>
    <message>
        <source>%1 is out of range. It must be from %2 to %3.</source>
        <translation>%1 está fuera del intervalo. Debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>write it in pixels, as 1280x720 or just 1280, each from 64 to 4096.</source>
        <translation>escríbelo en píxeles, como 1280x720 o solo 1280, cada número entre 64 y 4096.</translation>
    </message>
    <message>
        <source>it may have at most %1 characters.</source>
        <translation>puede tener como mucho %1 caracteres.</translation>
    </message>
    <message>
        <source>Single column</source>
        <translation>Una columna</translation>
    </message>
    <message>
        <source>Double column</source>
        <translation>Dos columnas</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Diapositiva</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Grises</translation>
    </message>
    <message>
        <source>There is no style &quot;%1&quot;.</source>
        <translation>No existe el estilo «%1».</translation>
    </message>
    <message>
        <source>write it as FROM:TO, such as 0:1. Either end may be left out.</source>
        <translation>escríbelo como DESDE:HASTA, por ejemplo 0:1. Se puede omitir cualquiera de los extremos.</translation>
    </message>
    <message>
        <source>in %1, the first end must be less than the second.</source>
        <translation>en %1, el primer extremo debe ser menor que el segundo.</translation>
    </message>
    <message>
        <source>%1: no file is chosen.</source>
        <translation>%1: no se ha elegido ningún archivo.</translation>
    </message>
    <message>
        <source>starter: %1 is a multistep scheme itself. Choose a one-step scheme, such as rk4.</source>
        <translation>starter: %1 es a su vez un método multipaso. Elige un método de un paso, como rk4.</translation>
    </message>
    <message>
        <source>step: %1 needs more than 1e9 steps to reach the end time. It must be at least %2.</source>
        <translation>step: con %1 hacen falta más de 1e9 pasos para llegar al tiempo final. Debe ser al menos %2.</translation>
    </message>
    <message>
        <source>The plugin %1 is missing. Capture and reference solutions need it.</source>
        <translation>Falta el complemento %1. La captura y las soluciones de referencia lo necesitan.</translation>
    </message>
    <message>
        <source>The scenario %1 made a problem that does not fit its own layout.</source>
        <translation>El escenario %1 creó un problema que no concuerda con su propia estructura.</translation>
    </message>
    <message>
        <source>%1 is an experiment, not a scheme.</source>
        <translation>%1 es un experimento, no un método.</translation>
    </message>
    <message>
        <source>There is no scheme &quot;%1&quot;.</source>
        <translation>No existe el método «%1».</translation>
    </message>
    <message>
        <source>%1 is not a single number.</source>
        <translation>%1 no es un solo número.</translation>
    </message>
    <message>
        <source>Vary one part of it, such as %1.</source>
        <translation>Varía una de sus partes, como %1.</translation>
    </message>
    <message>
        <source>fit: give the least and the most steps, as in 20,160.</source>
        <translation>fit: indica el menor y el mayor número de pasos, como 20,160.</translation>
    </message>
    <message>
        <source>steps: give from 2 to %1 different numbers of steps, as in 10,20,40.</source>
        <translation>steps: indica de 2 a %1 números de pasos distintos, como 10,20,40.</translation>
    </message>
    <message>
        <source>%1: %2 has only %3 entries, numbered from 0.</source>
        <translation>%1: el número de elementos de %2 es solo %3, y se numeran desde 0.</translation>
    </message>
    <message>
        <source>vary: &quot;%1&quot; is not of the form KEY=FROM:TO:COUNT.</source>
        <translation>vary: «%1» no tiene la forma KEY=FROM:TO:COUNT.</translation>
    </message>
    <message>
        <source>both ends of a logarithmic range must be above 0.</source>
        <translation>ambos extremos de un intervalo logarítmico deben ser mayores que 0.</translation>
    </message>
    <message>
        <source>Time at the end</source>
        <translation>Tiempo al terminar</translation>
    </message>
    <message>
        <source>Final error</source>
        <translation>Error final</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Error máximo</translation>
    </message>
    <message>
        <source>Closest gap</source>
        <translation>Separación mínima</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Evaluaciones</translation>
    </message>
    <message>
        <source>vary: give one setting, or two different ones.</source>
        <translation>vary: indica un ajuste, o dos distintos.</translation>
    </message>
    <message>
        <source>There is no metric &quot;%1&quot;.</source>
        <translation>No existe la métrica «%1».</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;) in place of curly ones.</source>
        <translation>Usa comillas rectas (&quot;) en lugar de tipográficas.</translation>
    </message>
    <message>
        <source>Write decimals with a point: %1.%2</source>
        <translation>Escribe los decimales con punto: %1.%2</translation>
    </message>
    <message>
        <source>Write a path with / in place of \, or put it in single quotes.</source>
        <translation>Escribe la ruta con / en lugar de \, o ponla entre comillas simples.</translation>
    </message>
    <message>
        <source>Text and formulas go in quotes: %1 = &quot;%2&quot;</source>
        <translation>El texto y las fórmulas van entre comillas: %1 = &quot;%2&quot;</translation>
    </message>
    <message>
        <source>In a list, fractions and formulas go in quotes: [&quot;1/2&quot;, 0]</source>
        <translation>En una lista, las fracciones y las fórmulas van entre comillas: [&quot;1/2&quot;, 0]</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>%1 must be a table, as in [%1].</source>
        <translation>%1 debe ser una tabla, como [%1].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning here.</source>
        <translation>«%1» no tiene significado aquí.</translation>
    </message>
    <message>
        <source>start each of these with a line [[%1]], in double brackets.</source>
        <translation>empieza cada elemento con una línea [[%1]], entre corchetes dobles.</translation>
    </message>
    <message>
        <source>format %1 comes from a newer Pursuit Lab. This one reads format %2.</source>
        <translation>el formato %1 es de un Pursuit Lab más reciente. Este lee el formato %2.</translation>
    </message>
    <message>
        <source>format must be %1.</source>
        <translation>format debe ser %1.</translation>
    </message>
    <message>
        <source>this is not valid TOML.</source>
        <translation>esto no es TOML válido.</translation>
    </message>
    <message>
        <source>%1 is not a single value.</source>
        <translation>%1 no es un solo valor.</translation>
    </message>
    <message>
        <source>%1 is not a finite number.</source>
        <translation>%1 no es un número finito.</translation>
    </message>
    <message>
        <source>%1 is out of range. It must be %2.</source>
        <translation>%1 está fuera del intervalo. Debe ser un valor %2.</translation>
    </message>
    <message>
        <source>the comma in %1 is ambiguous. Write a whole number without separators.</source>
        <translation>la coma de %1 es ambigua. Escribe un entero sin separadores.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 no es un número entero.</translation>
    </message>
    <message>
        <source>a list may have at most %1 entries.</source>
        <translation>una lista puede tener como mucho %1 elementos.</translation>
    </message>
    <message>
        <source>a point has 2 or 3 components, as in [1, 0], but this has %1.</source>
        <translation>un punto tiene 2 o 3 componentes, como [1, 0], pero este tiene %1.</translation>
    </message>
    <message>
        <source>%1 could be one number or two. Write [%1] for two, or use a decimal point.</source>
        <translation>%1 podría ser un número o dos. Escribe [%1] si son dos, o usa el punto decimal.</translation>
    </message>
    <message>
        <source>it needs at least one number.</source>
        <translation>necesita al menos un número.</translation>
    </message>
    <message>
        <source>write each entry as name = value, which &quot;%1&quot; is not.</source>
        <translation>escribe cada elemento como nombre = valor; «%1» no tiene esa forma.</translation>
    </message>
    <message>
        <source>a cell is [column, row], as in [10, 20].</source>
        <translation>una celda es [columna, fila], como [10, 20].</translation>
    </message>
    <message>
        <source>a rectangle is [first column, first row, last column, last row].</source>
        <translation>un rectángulo es [primera columna, primera fila, última columna, última fila].</translation>
    </message>
    <message>
        <source>it has no %1. Each needs: %2.</source>
        <translation>le falta %1. Cada elemento necesita: %2.</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>elemento %1</translation>
    </message>
    <message>
        <source>%1 = %2 is taken in radians, and is more than a full turn. For degrees, write %2deg.</source>
        <translation>%1 = %2 se interpreta en radianes, y es más de una vuelta completa. Para grados, escribe %2deg.</translation>
    </message>
    <message>
        <source>%1 = %2 is taken as %3. Write thousands without a separator.</source>
        <translation>%1 = %2 se interpreta como %3. Escribe los miles sin separador.</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 elementos</translation>
    </message>
    <message>
        <source>above %1 and at most %2</source>
        <translation>mayor que %1 y no mayor que %2</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1: write it as %2.</source>
        <translation>%1: escríbelo como %2.</translation>
    </message>
    <message>
        <source>camera: the pitch must be from 0.05 to pi/2, and the zoom above 0.</source>
        <translation>camera: la inclinación debe estar entre 0.05 y pi/2, y el zoom debe ser mayor que 0.</translation>
    </message>
    <message>
        <source>There is no run %1: the runs are 1 to %2.</source>
        <translation>No existe la ejecución %1: las ejecuciones van de 1 a %2.</translation>
    </message>
    <message>
        <source>%1 is a scheme, not an experiment. Run it with --scheme.</source>
        <translation>%1 es un método, no un experimento. Ejecútalo con --scheme.</translation>
    </message>
    <message>
        <source>%1 is a lab or a submission, not an experiment. See pursuitlab lab --help.</source>
        <translation>%1 es una práctica o una entrega, no un experimento. Consulta pursuitlab lab --help.</translation>
    </message>
    <message>
        <source>%1 is a setting. Put it under [settings].</source>
        <translation>%1 es un ajuste. Ponlo bajo [settings].</translation>
    </message>
    <message>
        <source>it names no scenario. Add a line such as scenario = &quot;%1&quot;.</source>
        <translation>no indica ningún escenario. Añade una línea como scenario = &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no view &quot;%1&quot;.</source>
        <translation>No existe la vista «%1».</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Type a number, or a formula such as pi/7.</source>
        <translation>Escribe un número, o una fórmula como pi/7.</translation>
    </message>
    <message>
        <source>The formula may use: %1.</source>
        <translation>La fórmula puede usar: %1.</translation>
    </message>
    <message>
        <source>a formula cannot contain &quot;=&quot;. Type only its right-hand side.</source>
        <translation>una fórmula no puede contener «=». Escribe solo su lado derecho.</translation>
    </message>
    <message>
        <source>a formula cannot contain &quot;%1&quot;.</source>
        <translation>una fórmula no puede contener «%1».</translation>
    </message>
    <message>
        <source>an operator is missing between %1 and %2.</source>
        <translation>falta un operador entre %1 y %2.</translation>
    </message>
    <message>
        <source>a closing bracket has no opening one.</source>
        <translation>hay un paréntesis de cierre sin el de apertura.</translation>
    </message>
    <message>
        <source>the comma is ambiguous. In a formula, write decimals with a point, as in 1.5*t.</source>
        <translation>la coma es ambigua. En una fórmula, escribe los decimales con punto, como en 1.5*t.</translation>
    </message>
    <message>
        <source>a closing bracket is missing.</source>
        <translation>falta un paréntesis de cierre.</translation>
    </message>
    <message>
        <source>a formula may have at most %1 characters.</source>
        <translation>una fórmula puede tener como mucho %1 caracteres.</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>no contiene nada.</translation>
    </message>
    <message>
        <source>The implicit equation has no solution here, so %1 crosses the step, and the scheme restarts.</source>
        <translation>La ecuación implícita no tiene solución aquí, así que %1 recorre el paso y el método vuelve a arrancar.</translation>
    </message>
    <message>
        <source>Closing segment: a step from %1 could miss the capture, so %2 finds it accurately, at %3.</source>
        <translation>Tramo de cierre: un paso desde %1 podría saltarse la captura, así que %2 la localiza con precisión, en %3.</translation>
    </message>
    <message>
        <source>Step %1 starts at %2, with h = %3.</source>
        <translation>El paso %1 empieza en %2, con h = %3.</translation>
    </message>
    <message>
        <source>Starter step %1: %2 has too few past points yet, so %3 takes this one.</source>
        <translation>Paso de arranque %1: %2 aún no tiene suficientes puntos anteriores, así que este lo da %3.</translation>
    </message>
    <message>
        <source>Starter step %1: it is shorter than the past steps that %2 relies on, so %3 takes it.</source>
        <translation>Paso de arranque %1: es más corto que los pasos anteriores en que se apoya %2, así que lo da %3.</translation>
    </message>
    <message>
        <source>Rejected: with h = %1 the estimated error is %2 times the tolerance, so a shorter step is tried.</source>
        <translation>Rechazado: con h = %1 el error estimado es %2 veces la tolerancia, así que se prueba un paso más corto.</translation>
    </message>
    <message>
        <source>Rejected: with h = %1 the step has no finite result, so a shorter one is tried.</source>
        <translation>Rechazado: con h = %1 el paso no da un resultado finito, así que se prueba uno más corto.</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>It depends on where %1 is at %2.</source>
        <translation>Depende de dónde está %1 en %2.</translation>
    </message>
    <message>
        <source>An event cuts the step short, at %1.</source>
        <translation>Un evento interrumpe el paso en %1.</translation>
    </message>
    <message>
        <source>Laid head to tail, the weighted slopes lead to the new point.</source>
        <translation>Puestas una tras otra, las pendientes ponderadas llevan al nuevo punto.</translation>
    </message>
    <message>
        <source>Following that one slope leads to the new point.</source>
        <translation>Esa única pendiente lleva al nuevo punto.</translation>
    </message>
    <message>
        <source>Newton&apos;s iteration %1 leaves a residual of %2.</source>
        <translation>La iteración %1 de Newton deja un residuo de %2.</translation>
    </message>
    <message>
        <source>The new slope depends on the point that it leads to, so Newton&apos;s method starts from a guess. The residual is %1.</source>
        <translation>La nueva pendiente depende del punto al que lleva, así que el método de Newton parte de una aproximación inicial. El residuo es %1.</translation>
    </message>
    <message>
        <source>Point and slope now agree.</source>
        <translation>Ahora el punto y la pendiente concuerdan.</translation>
    </message>
    <message>
        <source>%1 is the slope at the start.</source>
        <translation>%1 es la pendiente al inicio.</translation>
    </message>
    <message>
        <source>The slopes so far lead to a trial point, and %1 is the slope there.</source>
        <translation>Las pendientes ya calculadas llevan a un punto de prueba, y %1 es la pendiente en él.</translation>
    </message>
    <message>
        <source>Evaluation %1 of %2.</source>
        <translation>Evaluación %1 de %2.</translation>
    </message>
    <message>
        <source>The scheme combines its %1 slopes into the new point.</source>
        <translation>El método combina sus %1 pendientes para dar el nuevo punto.</translation>
    </message>
    <message>
        <source>%1 is the slope here.</source>
        <translation>%1 es la pendiente aquí.</translation>
    </message>
    <message>
        <source>The older slopes are remembered, and only %1 is new.</source>
        <translation>Las pendientes anteriores se recuerdan, y solo %1 es nueva.</translation>
    </message>
    <message>
        <source>Predict: the known slopes, weighted and laid head to tail, lead to P.</source>
        <translation>Predecir: las pendientes conocidas, ponderadas y puestas una tras otra, llevan a P.</translation>
    </message>
    <message>
        <source>Modify: P is moved to M by the error that the step before leads us to expect.</source>
        <translation>Modificar: P se lleva a M según el error que cabe esperar por el paso anterior.</translation>
    </message>
    <message>
        <source>Evaluate: %1 is the slope at the predicted point.</source>
        <translation>Evaluar: %1 es la pendiente en el punto predicho.</translation>
    </message>
    <message>
        <source>Correct: a second sum, which takes in the new slope, replaces the prediction.</source>
        <translation>Corregir: una segunda suma, que incluye la nueva pendiente, reemplaza la predicción.</translation>
    </message>
    <message>
        <source>Modify: P and C err on opposite sides, so a blend of them is better than either.</source>
        <translation>Modificar: P y C se desvían hacia lados opuestos, así que una combinación de ambos es mejor que cualquiera de los dos.</translation>
    </message>
    <message>
        <source>The true solution through the start meets a singularity within the step, so there is no local error.</source>
        <translation>La solución verdadera que pasa por el inicio tiene una singularidad dentro del paso, así que no hay error local.</translation>
    </message>
    <message>
        <source>Local error, of this step alone: %1.</source>
        <translation>Error local, solo de este paso: %1.</translation>
    </message>
    <message>
        <source>In a first step that is the global error too.</source>
        <translation>En el primer paso, es también el error global.</translation>
    </message>
    <message>
        <source>Global error, of the whole run so far: %1.</source>
        <translation>Error global, de toda la ejecución hasta aquí: %1.</translation>
    </message>
    <message>
        <source>These take in all agents, not just this one.</source>
        <translation>Incluyen todos los agentes, no solo este.</translation>
    </message>
    <message>
        <source>These take in all variables.</source>
        <translation>Incluyen todas las variables.</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>cierre</translation>
    </message>
    <message>
        <source>Phase plane</source>
        <translation>Plano de fases</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Local error</source>
        <translation>Error local</translation>
    </message>
    <message>
        <source>Global error</source>
        <translation>Error global</translation>
    </message>
    <message>
        <source>the guess</source>
        <translation>tu punto</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacta</translation>
    </message>
    <message>
        <source>Numerical reference</source>
        <translation>Referencia numérica</translation>
    </message>
    <message>
        <source>True solution from yₙ</source>
        <translation>Solución verdadera desde yₙ</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>hacia %1</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1, antes</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1, después</translation>
    </message>
    <message>
        <source>Magnified × %1</source>
        <translation>Aumento × %1</translation>
    </message>
    <message>
        <source>first guess</source>
        <translation>aproximación inicial</translation>
    </message>
    <message>
        <source>blend of past points</source>
        <translation>combinación de puntos anteriores</translation>
    </message>
    <message>
        <source>capture</source>
        <translation>captura</translation>
    </message>
    <message>
        <source>Sideways distances × %1</source>
        <translation>Distancias laterales × %1</translation>
    </message>
    <message>
        <source>The guess was off by %1% of the step&apos;s length.</source>
        <translation>Tu punto se desvió un %1% de la longitud del paso.</translation>
    </message>
    <message>
        <source>local</source>
        <translation>local</translation>
    </message>
    <message>
        <source>global</source>
        <translation>global</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacto</translation>
    </message>
    <message>
        <source>The local error is no larger than rounding.</source>
        <translation>El error local no supera el de redondeo.</translation>
    </message>
    <message>
        <source>%1 takes no step in this run.</source>
        <translation>%1 no da ningún paso en esta ejecución.</translation>
    </message>
    <message>
        <source>There is no step %1: the steps of %2 are 1 to %3.</source>
        <translation>No existe el paso %1: los pasos de %2 van de 1 a %3.</translation>
    </message>
    <message>
        <source>That is not what your run shows.</source>
        <translation>Eso no es lo que muestra tu ejecución.</translation>
    </message>
    <message>
        <source>Your run does not give this quantity at all.</source>
        <translation>Tu ejecución no da esta magnitud.</translation>
    </message>
    <message>
        <source>That is not the place, for your run. Zoom in or type the coordinates to be more exact.</source>
        <translation>Ese no es el lugar en tu ejecución. Amplía o escribe las coordenadas para afinar más.</translation>
    </message>
    <message>
        <source>You read your run correctly, but it is not yet the run that the task asks for.</source>
        <translation>Leíste bien tu ejecución, pero aún no es la que pide la tarea.</translation>
    </message>
    <message>
        <source>Your run can settle this question. Which choice is right is told only in marking.</source>
        <translation>Tu ejecución puede resolver esta pregunta. La opción correcta solo se revela al calificar.</translation>
    </message>
    <message>
        <source>The experiment behind this answer is not the one set for this student. It differs in: %1.</source>
        <translation>El experimento de esta respuesta no es el asignado a este estudiante. Difiere en: %1.</translation>
    </message>
    <message>
        <source>The answer cannot be read.</source>
        <translation>No se puede leer la respuesta.</translation>
    </message>
    <message>
        <source>this task has no [tasks.solution]. An empty one will do if nothing has to be changed.</source>
        <translation>esta tarea no tiene [tasks.solution]. Basta una vacía si no hay que cambiar nada.</translation>
    </message>
    <message>
        <source>%1 of the choices hold for the worked solution, and exactly one must.</source>
        <translation>Opciones que se cumplen con la solución modelo: %1; debe cumplirse exactamente una.</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Partly right</source>
        <translation>Parcialmente correcta</translation>
    </message>
    <message>
        <source>Not right</source>
        <translation>Incorrecta</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Registrada</translation>
    </message>
    <message>
        <source>None of the files is a submission. The first: %1</source>
        <translation>Ninguno de los archivos es una entrega. El primero: %1</translation>
    </message>
    <message>
        <source>no choice here says when it is right. Mark with the instructor&apos;s copy of the lab.</source>
        <translation>ninguna opción indica aquí cuándo es correcta. Califica con la copia docente de la práctica.</translation>
    </message>
    <message>
        <source>It is for another lab, &quot;%1&quot;.</source>
        <translation>Es de otra práctica, «%1».</translation>
    </message>
    <message>
        <source>This experiment takes more work than marking allows. Use fewer steps or runs.</source>
        <translation>Este experimento exige más trabajo del que admite la calificación. Usa menos pasos o ejecuciones.</translation>
    </message>
    <message>
        <source>%1 is a link to another file.</source>
        <translation>%1 es un enlace a otro archivo.</translation>
    </message>
    <message>
        <source>%1 has the same student id, and is the one that counts. This one would get %2.</source>
        <translation>%1 tiene el mismo ID de estudiante, y es el que cuenta. Este obtendría %2.</translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot; above this one.</source>
        <translation>No hay ningún parámetro «%1» antes de este.</translation>
    </message>
    <message>
        <source>write a parameter as {from = 1, to = 2, step = 0.1}, as a list to choose from, or as a formula.</source>
        <translation>escribe un parámetro como {from = 1, to = 2, step = 0.1}, como una lista de valores posibles o como una fórmula.</translation>
    </message>
    <message>
        <source>the step must lead from the first value to the last.</source>
        <translation>el paso debe llevar del primer valor al último.</translation>
    </message>
    <message>
        <source>%1 is a student&apos;s submission, not a lab.</source>
        <translation>%1 es la entrega de un estudiante, no una práctica.</translation>
    </message>
    <message>
        <source>a lab needs at least one task, under a line [[tasks]].</source>
        <translation>una práctica necesita al menos una tarea, bajo una línea [[tasks]].</translation>
    </message>
    <message>
        <source>a lab needs an id of letters, digits and hyphens, as in id = &quot;first-lab&quot;.</source>
        <translation>una práctica necesita un id de letras, dígitos y guiones, como id = &quot;first-lab&quot;.</translation>
    </message>
    <message>
        <source>There is no lab &quot;%1&quot;.</source>
        <translation>No existe la práctica «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a parameter. Use Latin letters, digits and _, and no name that formulas already have.</source>
        <translation>«%1» no puede ser el nombre de un parámetro. Usa letras latinas sin acentos, dígitos y _, y ningún nombre que ya exista en las fórmulas.</translation>
    </message>
    <message>
        <source>%1 cannot be unlocked, since marking reads no file that a student names.</source>
        <translation>%1 no se puede desbloquear, porque al calificar no se lee ningún archivo que indique un estudiante.</translation>
    </message>
    <message>
        <source>Number of runs</source>
        <translation>Número de ejecuciones</translation>
    </message>
    <message>
        <source>Your own schemes</source>
        <translation>Tus propios métodos</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation>Estudio: %1</translation>
    </message>
    <message>
        <source>the worked solution does not get full marks.</source>
        <translation>la solución modelo no obtiene todos los puntos.</translation>
    </message>
    <message>
        <source>a student who changes nothing gets marks for this task.</source>
        <translation>un estudiante que no cambie nada obtiene puntos en esta tarea.</translation>
    </message>
    <message>
        <source>(For the student id %1.)</source>
        <translation>(Con el ID de estudiante %1.)</translation>
    </message>
    <message>
        <source>it has no [parameters], so every student gets the same sheet.</source>
        <translation>no tiene [parameters], así que todos los estudiantes reciben la misma hoja.</translation>
    </message>
    <message>
        <source>a guess is usually enough here. Tighten the tolerance, or require a change.</source>
        <translation>aquí suele bastar con adivinar. Reduce la tolerancia o exige un cambio.</translation>
    </message>
    <message>
        <source>a neighbour&apos;s answer is usually enough here. Let it depend more on the parameters.</source>
        <translation>aquí suele bastar la respuesta de un compañero. Haz que dependa más de los parámetros.</translation>
    </message>
    <message>
        <source>There is no parameter &quot;%1&quot;.</source>
        <translation>No existe el parámetro «%1».</translation>
    </message>
    <message>
        <source>%1 must be text, in quotes.</source>
        <translation>%1 debe ser texto, entre comillas.</translation>
    </message>
    <message>
        <source>this needs an entry %1 = &quot;…&quot;.</source>
        <translation>hace falta una entrada %1 = &quot;…&quot;.</translation>
    </message>
    <message>
        <source>the answer of a point is two formulas, as in answer = [&quot;x&quot;, &quot;y&quot;].</source>
        <translation>la respuesta de una tarea point son dos fórmulas, como answer = [&quot;x&quot;, &quot;y&quot;].</translation>
    </message>
    <message>
        <source>a goal needs at least one [[tasks.require]].</source>
        <translation>una tarea goal necesita al menos un [[tasks.require]].</translation>
    </message>
    <message>
        <source>a choice needs at least two [[tasks.choices]].</source>
        <translation>una tarea choice necesita al menos dos [[tasks.choices]].</translation>
    </message>
    <message>
        <source>There is no kind of task &quot;%1&quot;.</source>
        <translation>No existe el tipo de tarea «%1».</translation>
    </message>
    <message>
        <source>neither this task nor the lab names a scenario.</source>
        <translation>ni esta tarea ni la práctica indican un escenario.</translation>
    </message>
    <message>
        <source>a point is placed in one of the views side-by-side, trajectory, time and phase.</source>
        <translation>un punto se coloca en una de las vistas side-by-side, trajectory, time o phase.</translation>
    </message>
    <message>
        <source>%1 needs a scenario, named above it.</source>
        <translation>%1 necesita un escenario, indicado más arriba.</translation>
    </message>
    <message>
        <source>another task has the id &quot;%1&quot;.</source>
        <translation>otra tarea tiene el id «%1».</translation>
    </message>
    <message>
        <source>a submission may not name a scheme file.</source>
        <translation>una entrega no puede indicar un archivo de método.</translation>
    </message>
    <message>
        <source>it is a lab, not a submission.</source>
        <translation>es una práctica, no una entrega.</translation>
    </message>
    <message>
        <source>it is not a submission: it names no lab and student.</source>
        <translation>no es una entrega: no indica práctica y estudiante.</translation>
    </message>
    <message>
        <source>the student&apos;s id is empty.</source>
        <translation>el ID de estudiante está vacío.</translation>
    </message>
    <message>
        <source>the lab has no task &quot;%1&quot;.</source>
        <translation>la práctica no tiene la tarea «%1».</translation>
    </message>
    <message>
        <source>task &quot;%1&quot; is answered twice.</source>
        <translation>la tarea «%1» está respondida dos veces.</translation>
    </message>
    <message>
        <source>Give just the number, without &quot;%1&quot;.</source>
        <translation>Da solo el número, sin «%1».</translation>
    </message>
    <message>
        <source>Give the number in %1, without &quot;%2&quot;.</source>
        <translation>Da el número en %1, sin «%2».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a number. Write it as 0.0012, 1.2e-3 or 3/4.</source>
        <translation>«%1» no se puede leer como número. Escríbelo como 0.0012, 1.2e-3 o 3/4.</translation>
    </message>
    <message>
        <source>Write a point as two numbers, as in (0.5, 1.2).</source>
        <translation>Escribe un punto como dos números, por ejemplo (0.5, 1.2).</translation>
    </message>
    <message>
        <source>Error at</source>
        <translation>Error en</translation>
    </message>
    <message>
        <source>No run has an error above zero that can be measured at this time.</source>
        <translation>Ninguna ejecución tiene un error mayor que cero que se pueda medir en este instante.</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Tamaño de paso</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Every run takes equal steps. Add an adaptive scheme to see one choose its own.</source>
        <translation>Todas las ejecuciones dan pasos iguales. Añade un método adaptativo para ver cómo elige los suyos.</translation>
    </message>
    <message>
        <source>Textbook order</source>
        <translation>Orden teórico</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Estimado</translation>
    </message>
    <message>
        <source>Evaluations for %1</source>
        <translation>Evaluaciones para %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como mucho %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>aprox. %1</translation>
    </message>
    <message>
        <source>Uncertainty of the reference</source>
        <translation>Incertidumbre de la referencia</translation>
    </message>
    <message>
        <source>Too small to measure</source>
        <translation>Demasiado pequeño para medirlo</translation>
    </message>
    <message>
        <source>Error against the exact solution</source>
        <translation>Error respecto de la solución exacta</translation>
    </message>
    <message>
        <source>Error against a numerical reference</source>
        <translation>Error respecto de una referencia numérica</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Every run is hidden.</source>
        <translation>Todas las ejecuciones están ocultas.</translation>
    </message>
    <message>
        <source>The chase ends before any scheme takes a step of its own, so there is no error to show.</source>
        <translation>La persecución termina antes de que ningún método dé un paso propio, así que no hay error que mostrar.</translation>
    </message>
    <message>
        <source>The error is exactly zero wherever it can be measured.</source>
        <translation>El error es exactamente cero dondequiera que se puede medir.</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>No hay nada que dibujar.</translation>
    </message>
    <message>
        <source>%1 of %2 are drawn.</source>
        <translation>Se dibujan %1 de %2.</translation>
    </message>
    <message>
        <source>Solution over time</source>
        <translation>Solución en el tiempo</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Phase plot</source>
        <translation>Diagrama de fases</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>Trayectorias</translation>
    </message>
    <message>
        <source>The scenario %1 made a search with no backdrop.</source>
        <translation>El escenario %1 creó una búsqueda sin fondo.</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerradas</translation>
    </message>
    <message>
        <source>Way here</source>
        <translation>Ruta hasta aquí</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Rutas</translation>
    </message>
    <message>
        <source>%1, step %2 of %3</source>
        <translation>%1, paso %2 de %3</translation>
    </message>
    <message>
        <source>The search so far</source>
        <translation>La búsqueda hasta ahora</translation>
    </message>
    <message>
        <source>Growth of an error in one step</source>
        <translation>Crecimiento de un error en un paso</translation>
    </message>
    <message>
        <source>Largest growth factor</source>
        <translation>Factor de crecimiento máximo</translation>
    </message>
    <message>
        <source>Stability region</source>
        <translation>Región de estabilidad</translation>
    </message>
    <message>
        <source>The region is empty.</source>
        <translation>La región está vacía.</translation>
    </message>
    <message>
        <source>Largest |hλ| in the run</source>
        <translation>Máximo |hλ| alcanzado</translation>
    </message>
    <message>
        <source>Leaves the region</source>
        <translation>Sale de la región</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>This scenario is a search, and has no scheme to study. Sweep a setting instead.</source>
        <translation>Este escenario es una búsqueda y no tiene método que estudiar. Haz un barrido de un ajuste.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>No value could be computed.</source>
        <translation>No se pudo calcular ningún valor.</translation>
    </message>
    <message>
        <source>%1, best</source>
        <translation>%1, óptimo</translation>
    </message>
    <message>
        <source>%1, least</source>
        <translation>%1, mínimo</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Only the first %1 runs have maps. Hide some to see the others.</source>
        <translation>Solo tienen mapa las primeras %1 ejecuciones. Oculta alguna para ver las demás.</translation>
    </message>
    <message>
        <source>There is no stage %1: the stages of this step are 1 to %2.</source>
        <translation>No existe la etapa %1: las etapas de este paso van de 1 a %2.</translation>
    </message>
    <message>
        <source>This problem has no %1 view.</source>
        <translation>Este problema no tiene la vista %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known.</source>
        <translation>No se reconoce «%1».</translation>
    </message>
    <message>
        <source>it needs a key and a default.</source>
        <translation>necesita una clave y un valor por defecto.</translation>
    </message>
    <message>
        <source>records need fields.</source>
        <translation>los registros necesitan campos.</translation>
    </message>
    <message>
        <source>Its planner must be the key of a choice.</source>
        <translation>Su planificador debe ser la clave de un parámetro choice.</translation>
    </message>
    <message>
        <source>parameter %1</source>
        <translation>parámetro %1</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>It is not a Qt plugin, or it is damaged: %1</source>
        <translation>No es un complemento de Qt, o está dañado: %1</translation>
    </message>
    <message>
        <source>Its interface, %1, is not a scenario or a scheme of this version of Pursuit Lab.</source>
        <translation>Su interfaz, %1, no es la de un escenario ni la de un método de esta versión de Pursuit Lab.</translation>
    </message>
    <message>
        <source>Its id must be made of small letters, digits and hyphens.</source>
        <translation>Su id debe estar formado por minúsculas, dígitos y guiones.</translation>
    </message>
    <message>
        <source>Its metadata gives no order.</source>
        <translation>Sus metadatos no indican el orden.</translation>
    </message>
    <message>
        <source>Its id, %1, is already taken by %2.</source>
        <translation>Su id, %1, ya lo usa %2.</translation>
    </message>
    <message>
        <source>There is no scenario &quot;%1&quot;.</source>
        <translation>No existe el escenario «%1».</translation>
    </message>
    <message>
        <source>Newton&apos;s method in every step</source>
        <translation>método de Newton en cada paso</translation>
    </message>
    <message>
        <source>1 evaluation a step</source>
        <translation>1 evaluación por paso</translation>
    </message>
    <message>
        <source>%1 evaluations a step</source>
        <translation>%1 evaluaciones por paso</translation>
    </message>
    <message>
        <source>a step from t = 0 to 1 on y = %1</source>
        <translation>un paso de t = 0 a 1 con y = %1</translation>
    </message>
    <message>
        <source>the predictor, in %1,</source>
        <translation>el predictor, en %1,</translation>
    </message>
    <message>
        <source>there is no such entry.</source>
        <translation>no existe esa entrada.</translation>
    </message>
    <message>
        <source>it must be a list in square brackets.</source>
        <translation>debe ser una lista entre corchetes.</translation>
    </message>
    <message>
        <source>it needs one weight for each stage.</source>
        <translation>necesita un peso por etapa.</translation>
    </message>
    <message>
        <source>row %1 is longer than b.</source>
        <translation>la fila %1 es más larga que b.</translation>
    </message>
    <message>
        <source>it needs as many rows as b has weights (%1), but has %2. An explicit scheme&apos;s first row is empty.</source>
        <translation>necesita tantas filas como pesos tiene b (%1), pero tiene %2. La primera fila de un método explícito está vacía.</translation>
    </message>
    <message>
        <source>it needs as many weights as error has.</source>
        <translation>necesita tantos pesos como tiene error.</translation>
    </message>
    <message>
        <source>it needs at least the weight of y[n].</source>
        <translation>necesita al menos el peso de y[n].</translation>
    </message>
    <message>
        <source>only a scheme with a predictor can have one.</source>
        <translation>solo puede tenerlo un método con predictor.</translation>
    </message>
    <message>
        <source>a predictor is explicit, so this must be 0.</source>
        <translation>un predictor es explícito, así que debe ser 0.</translation>
    </message>
    <message>
        <source>while this is 0, the corrector never uses the prediction.</source>
        <translation>mientras sea 0, el corrector nunca usa la predicción.</translation>
    </message>
    <message>
        <source>At t = %1 no step is short enough to meet the tolerance. The solution may be singular there; try an earlier end time.</source>
        <translation>En t = %1 ningún paso es lo bastante corto para cumplir la tolerancia. La solución puede ser singular ahí; prueba un tiempo final menor.</translation>
    </message>
    <message>
        <source>The run met more than %1 events.</source>
        <translation>La ejecución encontró más de %1 eventos.</translation>
    </message>
    <message>
        <source>A target is nearer than one step&apos;s move. Take shorter steps, or let capture be located.</source>
        <translation>Hay un objetivo más cerca de lo que avanza un paso. Usa pasos más cortos o la captura localizada.</translation>
    </message>
    <message>
        <source>Take shorter steps.</source>
        <translation>Usa pasos más cortos.</translation>
    </message>
    <message>
        <source>The implicit equation of the step from t = %1 has no solution.</source>
        <translation>La ecuación implícita del paso desde t = %1 no tiene solución.</translation>
    </message>
    <message>
        <source>At t = %1 the implicit equation has no solution, and the accurate scheme could not cross the step either.</source>
        <translation>En t = %1 la ecuación implícita no tiene solución, y el método preciso tampoco pudo recorrer el paso.</translation>
    </message>
    <message>
        <source>An implicit step may have at most %1 unknowns, and this one has %2. Choose an explicit scheme.</source>
        <translation>Un paso implícito puede tener como mucho %1 incógnitas, y este tiene %2. Elige un método explícito.</translation>
    </message>
    <message>
        <source>After %1 the solution grew without bound or stopped being a number.</source>
        <translation>Después de %1 la solución creció sin límite o dejó de ser un número.</translation>
    </message>
    <message>
        <source>The scheme missed a capture that truly happens at %1.</source>
        <translation>El método pasó por alto una captura que realmente ocurre en %1.</translation>
    </message>
    <message>
        <source>The implicit equation had no solution in %1 of the steps, so %2 stood in. Shorter steps may avoid this.</source>
        <translation>La ecuación implícita no tuvo solución en %1 de los pasos, así que se recurrió a %2. Unos pasos más cortos pueden evitarlo.</translation>
    </message>
    <message>
        <source>Each event restarts the scheme, so its starter took %1 of the %2 steps. Shorter steps leave more to the scheme itself.</source>
        <translation>Cada evento hace que el método vuelva a arrancar, así que el arranque dio %1 de los %2 pasos. Con pasos más cortos, queda más para el propio método.</translation>
    </message>
    <message>
        <source>The accurate closing segment covers %1% of this run, so it says little about the scheme. Take shorter steps.</source>
        <translation>El tramo de cierre, calculado con precisión, cubre el %1% de esta ejecución, que por eso dice poco del método. Usa pasos más cortos.</translation>
    </message>
    <message>
        <source>The numerical reference stops at %1, so no error is measured after that.</source>
        <translation>La referencia numérica se detiene en %1, así que después no se mide ningún error.</translation>
    </message>
    <message>
        <source>The true capture is at %1.</source>
        <translation>La captura verdadera ocurre en %1.</translation>
    </message>
    <message>
        <source>With capture off, no event is sought, so the stop condition is ignored.</source>
        <translation>Con la captura desactivada no se busca ningún evento, así que se ignora la condición de parada.</translation>
    </message>
    <message>
        <source>The scheme missed a stop that truly happens at %1. Take shorter steps.</source>
        <translation>El método pasó por alto una parada que realmente ocurre en %1. Usa pasos más cortos.</translation>
    </message>
    <message>
        <source>The stop formula starts below zero, and a run stops only where it falls to zero from above. Try changing its sign.</source>
        <translation>La fórmula de parada empieza por debajo de cero, y una ejecución solo se detiene donde baja a cero desde arriba. Prueba a cambiarle el signo.</translation>
    </message>
    <message>
        <source>So may the true one.</source>
        <translation>Puede que la verdadera también.</translation>
    </message>
    <message>
        <source>Take shorter steps, or an implicit scheme.</source>
        <translation>Usa pasos más cortos o un método implícito.</translation>
    </message>
    <message>
        <source>Its starter is explicit: choose an implicit one.</source>
        <translation>Su arranque es explícito: elige uno implícito.</translation>
    </message>
    <message>
        <source>A pair stays very close without meeting: try a larger capture radius.</source>
        <translation>Un par se mantiene muy cerca sin encontrarse: prueba un radio de captura mayor.</translation>
    </message>
    <message>
        <source>Past a meeting its steps stay tiny: let capture be located, or end earlier.</source>
        <translation>Tras un encuentro, sus pasos siguen siendo diminutos: usa la captura localizada o termina antes.</translation>
    </message>
    <message>
        <source>At %1 the adaptive scheme needed more steps than a run may take.</source>
        <translation>En %1 el método adaptativo necesitó más pasos de los que admite una ejecución.</translation>
    </message>
    <message>
        <source>In truth %1 gets there first, at %2. Take shorter steps, or let capture be located.</source>
        <translation>En realidad llega primero %1, en %2. Usa pasos más cortos o la captura localizada.</translation>
    </message>
    <message>
        <source>The reference has no such capture by the end time, so this one comes from the scheme&apos;s error. Take shorter steps.</source>
        <translation>La referencia no tiene esa captura hasta el tiempo final, así que esta se debe al error del método. Usa pasos más cortos.</translation>
    </message>
    <message>
        <source>The exact capture is at %1: choose a later end time.</source>
        <translation>La captura exacta ocurre en %1: elige un tiempo final mayor.</translation>
    </message>
    <message>
        <source>The exact solution shows that it never closes to the capture radius.</source>
        <translation>La solución exacta muestra que la separación nunca baja hasta el radio de captura.</translation>
    </message>
    <message>
        <source>A later end time may show a capture.</source>
        <translation>Con un tiempo final mayor podría verse una captura.</translation>
    </message>
    <message>
        <source>Looking ahead for a capture took more steps than a run may take. Try a larger capture radius.</source>
        <translation>Buscar una captura por delante exigió más pasos de los que admite una ejecución. Prueba un radio de captura mayor.</translation>
    </message>
    <message>
        <source>Take shorter steps or a later end time.</source>
        <translation>Usa pasos más cortos o un tiempo final mayor.</translation>
    </message>
    <message>
        <source>The steps jump over the capture radius or stall outside it: let capture be located, or widen the radius.</source>
        <translation>Los pasos saltan por encima del radio de captura o se estancan fuera de él: usa la captura localizada o aumenta el radio.</translation>
    </message>
    <message>
        <source>The gap is still closing at the end time.</source>
        <translation>La separación sigue disminuyendo en el tiempo final.</translation>
    </message>
    <message>
        <source>unstable for every real hλ &lt; 0</source>
        <translation>inestable para todo hλ &lt; 0 real</translation>
    </message>
    <message>
        <source>stable for %1</source>
        <translation>estable para %1</translation>
    </message>
    <message>
        <source>stable only for %1, not for shorter steps</source>
        <translation>estable solo para %1, no con pasos más cortos</translation>
    </message>
    <message>
        <source>Use %1 to %2 steps</source>
        <translation>Usar de %1 a %2 pasos</translation>
    </message>
    <message>
        <source>Fewer than two points lie in the fit&apos;s window, so there is no order to give.</source>
        <translation>Hay menos de dos puntos en la ventana de regresión, así que no se puede dar un orden.</translation>
    </message>
    <message>
        <source>Measure at %1</source>
        <translation>Medir en %1</translation>
    </message>
    <message>
        <source>The error is measured at or after the capture (%1). The line of sight has no direction at a meeting, so no scheme keeps its order there.</source>
        <translation>El error se mide en la captura (%1) o después. En un encuentro la línea de visión no tiene dirección, así que ningún método conserva ahí su orden.</translation>
    </message>
    <message>
        <source>The solution cannot be followed past %1, which is before the time of measuring.</source>
        <translation>La solución no se puede seguir más allá de %1, que es anterior al instante de medición.</translation>
    </message>
    <message>
        <source>The scheme is not zero-stable: its errors pile up from step to step, so shorter steps do not help.</source>
        <translation>El método no es cero-estable: sus errores se acumulan de paso en paso, así que acortar el paso no ayuda.</translation>
    </message>
    <message>
        <source>The scheme is unstable at some of these steps: over the run it multiplies by about %1 an error that should not grow.</source>
        <translation>El método es inestable con algunos de estos pasos: a lo largo de la ejecución multiplica aproximadamente por %1 un error que no debería crecer.</translation>
    </message>
    <message>
        <source>The scheme is unstable at some of these steps: the error is far larger than the solution.</source>
        <translation>El método es inestable con algunos de estos pasos: el error es mucho mayor que la solución.</translation>
    </message>
    <message>
        <source>At the steps where it is stable, too little error is left to show the order.</source>
        <translation>Con los pasos en que es estable, queda demasiado poco error para mostrar el orden.</translation>
    </message>
    <message>
        <source>The shorter steps that were tried do not bring the order back.</source>
        <translation>Los pasos más cortos que se probaron no recuperan el orden.</translation>
    </message>
    <message>
        <source>The errors are down at the numerical reference&apos;s own, about %1, so they no longer measure the scheme.</source>
        <translation>Los errores han bajado hasta el de la propia referencia numérica, aproximadamente %1, así que ya no miden el método.</translation>
    </message>
    <message>
        <source>The errors are down at rounding, near 10⁻¹³ of the solution&apos;s size, where shorter steps gain nothing.</source>
        <translation>Los errores han bajado hasta el de redondeo, cerca de 10⁻¹³ veces el tamaño de la solución, donde acortar el paso no aporta nada.</translation>
    </message>
    <message>
        <source>The errors of the first steps, taken by %1, stay in the solution and outweigh the rest. Started by %2, the same steps show order %3.</source>
        <translation>Los errores de los primeros pasos, dados por %1, permanecen en la solución y dominan sobre el resto. Con %2 como arranque, los mismos pasos muestran orden %3.</translation>
    </message>
    <message>
        <source>Start with %1</source>
        <translation>Arrancar con %1</translation>
    </message>
    <message>
        <source>The steps are too long for the scheme to follow the solution at all over this time.</source>
        <translation>Los pasos son tan largos que el método no logra seguir la solución durante este tiempo.</translation>
    </message>
    <message>
        <source>The target&apos;s path has corners, the first at %1, and a step across a corner loses order.</source>
        <translation>La trayectoria del objetivo tiene puntos angulosos, el primero en %1, y un paso que cruza uno pierde orden.</translation>
    </message>
    <message>
        <source>The order holds steady at %1: the solution is not smooth enough for the textbook&apos;s.</source>
        <translation>El orden se mantiene en %1: la solución no es lo bastante suave para el teórico.</translation>
    </message>
    <message>
        <source>The order is higher than the textbook&apos;s, at shorter steps too: on this problem the leading error term is very small or cancels.</source>
        <translation>El orden es mayor que el teórico, también con pasos más cortos: en este problema el término principal del error es muy pequeño o se cancela.</translation>
    </message>
    <message>
        <source>The order does not settle at the shorter steps that were tried either. The solution may not be smooth enough, or may need far more steps.</source>
        <translation>El orden tampoco se estabiliza con los pasos más cortos que se probaron. Puede que la solución no sea lo bastante suave o que necesite muchos más pasos.</translation>
    </message>
    <message>
        <source>one-step, with its own stepper</source>
        <translation>de un paso, con algoritmo propio</translation>
    </message>
    <message>
        <source>implicit Runge–Kutta</source>
        <translation>Runge–Kutta implícito</translation>
    </message>
    <message>
        <source>explicit Runge–Kutta</source>
        <translation>Runge–Kutta explícito</translation>
    </message>
    <message>
        <source>predictor and corrector (PECE)</source>
        <translation>predictor-corrector (PECE)</translation>
    </message>
    <message>
        <source>implicit multistep</source>
        <translation>multipaso implícito</translation>
    </message>
    <message>
        <source>explicit multistep</source>
        <translation>multipaso explícito</translation>
    </message>
    <message>
        <source>%1, adaptive</source>
        <translation>%1, adaptativo</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>0: it does not converge</source>
        <translation>0: no converge</translation>
    </message>
    <message>
        <source>Why not higher</source>
        <translation>Por qué no es mayor</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Zero-stable</source>
        <translation>Cero-estable</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no: errors multiply at every step, so it diverges as h shrinks</source>
        <translation>no: los errores se multiplican en cada paso, así que diverge al disminuir h</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>Cuándo usarlo</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>%1 gives %2, where order %3 needs %4</source>
        <translation>%1 da %2, cuando el orden %3 exige %4</translation>
    </message>
    <message>
        <source>Eigenvalues are drawn for systems of up to %1 variables.</source>
        <translation>Los valores propios se dibujan para sistemas de hasta %1 variables.</translation>
    </message>
    <message>
        <source>a factor of %1</source>
        <translation>un factor de %1</translation>
    </message>
    <message>
        <source>An eigenvalue is outside the region from the start, so an error that should not grow does, by up to %1 a step.</source>
        <translation>Un valor propio está fuera de la región desde el inicio, así que crece un error que no debería hacerlo, hasta en %1 por paso.</translation>
    </message>
    <message>
        <source>An eigenvalue leaves the region at %1. After that an error that should not grow does, by up to %2 a step.</source>
        <translation>Un valor propio sale de la región en %1. Después crece un error que no debería hacerlo, hasta en %2 por paso.</translation>
    </message>
    <message>
        <source>Every mode that should not grow stays inside the region.</source>
        <translation>Todos los modos que no deberían crecer permanecen dentro de la región.</translation>
    </message>
    <message>
        <source>Test capture at step ends</source>
        <translation>Comprobar la captura al final del paso</translation>
    </message>
    <message>
        <source>The closing segment takes over at %1, before the sideways eigenvalue −v/gap can leave the region.</source>
        <translation>El tramo de cierre toma el relevo en %1, antes de que el valor propio lateral −v/separación pueda salir de la región.</translation>
    </message>
    <message>
        <source>Caught by %1 pursuers at once at %2</source>
        <translation>Captura por %1 perseguidores a la vez en %2</translation>
    </message>
    <message>
        <source>Caught by %1 at %2</source>
        <translation>Captura por %1 en %2</translation>
    </message>
    <message>
        <source>Caught by %1 and %2 at %3</source>
        <translation>Captura por %1 y %2 en %3</translation>
    </message>
    <message>
        <source>The last ones merge at %1</source>
        <translation>Los últimos se fusionan en %1</translation>
    </message>
    <message>
        <source>%1 catches %2 at %3</source>
        <translation>%1 atrapa %2 en %3</translation>
    </message>
    <message>
        <source>All %1 meet at %2</source>
        <translation>Los %1 se encuentran en %2</translation>
    </message>
    <message>
        <source>%1 pairs meet at %2</source>
        <translation>%1 pares se encuentran en %2</translation>
    </message>
    <message>
        <source>%1 (%2 by %3)</source>
        <translation>%1 (%2 con %3)</translation>
    </message>
    <message>
        <source>%1 (+%2 rejected)</source>
        <translation>%1 (+%2 rechaz.)</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>menor que %1</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>Not caught by %1</source>
        <translation>Sin captura hasta %1</translation>
    </message>
    <message>
        <source>Only some have merged by %1</source>
        <translation>Solo algunos se han fusionado hasta %1</translation>
    </message>
    <message>
        <source>Unresolved: missed the capture, ran to %1</source>
        <translation>Sin resolver: omitió la captura y siguió hasta %1</translation>
    </message>
    <message>
        <source>Unresolved at %1</source>
        <translation>Sin resolver en %1</translation>
    </message>
    <message>
        <source>Finished at %1</source>
        <translation>Terminó en %1</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>Se detuvo en %1</translation>
    </message>
    <message>
        <source>Diverged after %1</source>
        <translation>Divergió después de %1</translation>
    </message>
    <message>
        <source>Failed at %1</source>
        <translation>Falló en %1</translation>
    </message>
    <message>
        <source>Known only up to %1</source>
        <translation>Conocida solo hasta %1</translation>
    </message>
    <message>
        <source>Caught later, at %1</source>
        <translation>Captura posterior, en %1</translation>
    </message>
    <message>
        <source>Runs to %1</source>
        <translation>Llega hasta %1</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, para %2</translation>
    </message>
    <message>
        <source>Capture time off by</source>
        <translation>Error en t de captura</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>The run has no %1.</source>
        <translation>La ejecución no tiene %1.</translation>
    </message>
    <message>
        <source>vary: this sweep has %1 runs, and the limit is 10 million.</source>
        <translation>vary: este barrido tiene %1 ejecuciones, y el límite es 10 millones.</translation>
    </message>
    <message>
        <source>%1 of %2 values could not be computed, and are gaps. The first: %3</source>
        <translation>Valores que no se pudieron calcular y quedan como huecos: %1 de %2. El primero: %3</translation>
    </message>
    <message>
        <source>At %1 of %2 points the run was unresolved: its value there comes from a numerical miss, not from an escape.</source>
        <translation>En %1 de %2 puntos la ejecución quedó sin resolver: su valor ahí se debe a un fallo numérico, no a una huida.</translation>
    </message>
    <message>
        <source>The best value holds over a whole stretch. If that is the end time, a later one would tell its points apart.</source>
        <translation>El mejor valor se mantiene en todo un tramo. Si es el tiempo final, uno mayor permitiría distinguir sus puntos.</translation>
    </message>
    <message>
        <source>The best lies at an end of the range, so a wider range may do better.</source>
        <translation>El óptimo está en un extremo del intervalo, así que uno más amplio podría mejorarlo.</translation>
    </message>
    <message>
        <source>The same best value is reached at %1 places in the range.</source>
        <translation>El mismo valor óptimo se alcanza en %1 lugares del intervalo.</translation>
    </message>
    <message>
        <source>vary: a search varies one setting. Sweep two to see a map of them.</source>
        <translation>vary: una búsqueda varía un solo ajuste. Haz un barrido de dos para ver su mapa.</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Cambios: %1</translation>
    </message>
    <message>
        <source>Its estimated error is %1 times the tolerance: accepted.</source>
        <translation>Su error estimado es %1 veces la tolerancia: aceptado.</translation>
    </message>
    <message>
        <source>Run the conformance checks on one plugin&apos;s library.</source>
        <translation>Somete la biblioteca de un complemento a las pruebas de conformidad.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>FALLA</translation>
    </message>
    <message>
        <source>It can be loaded.</source>
        <translation>Se puede cargar.</translation>
    </message>
    <message>
        <source>%1 fails %2 of %3 checks.</source>
        <translation>%1 falla %2 de %3 pruebas.</translation>
    </message>
    <message>
        <source>%1 passes every check.</source>
        <translation>%1 supera todas las pruebas.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full or has failed.</source>
        <translation>No se puede escribir %1: el disco está lleno o averiado.</translation>
    </message>
    <message>
        <source>Show the file&apos;s own experiment</source>
        <translation>Mostrar el experimento principal</translation>
    </message>
    <message>
        <source>Replace the file&apos;s own experiment</source>
        <translation>Reemplazar el experimento principal</translation>
    </message>
    <message>
        <source>Its id is %1.</source>
        <translation>Su identificador es %1.</translation>
    </message>
    <message>
        <source>The file is named after its id.</source>
        <translation>El archivo lleva el nombre de su identificador.</translation>
    </message>
    <message>
        <source>The parameter %1 has no help.</source>
        <translation>El parámetro %1 no tiene ayuda.</translation>
    </message>
    <message>
        <source>The value of %1 changes when it is typed again.</source>
        <translation>El valor de %1 cambia al volver a escribirlo.</translation>
    </message>
    <message>
        <source>Its outcome is &quot;%1&quot;.</source>
        <translation>Su desenlace es «%1».</translation>
    </message>
    <message>
        <source>Its last state is not finite.</source>
        <translation>Su último estado no es finito.</translation>
    </message>
    <message>
        <source>Its search takes no step.</source>
        <translation>Su búsqueda no da ningún paso.</translation>
    </message>
    <message>
        <source>Its error cannot be measured.</source>
        <translation>Su error no se puede medir.</translation>
    </message>
    <message>
        <source>A second run gives other numbers. A scenario must depend on its settings alone.</source>
        <translation>Una segunda ejecución da otros números. Un escenario debe depender solo de sus ajustes.</translation>
    </message>
    <message>
        <source>It does not start at the initial state.</source>
        <translation>No empieza en el estado inicial.</translation>
    </message>
    <message>
        <source>At t = %1 its slope differs from the rates by %2.</source>
        <translation>En t = %1 su pendiente difiere de las derivadas en %2.</translation>
    </message>
    <message>
        <source>The solution grows without bound after t = %1.</source>
        <translation>La solución crece sin límite después de t = %1.</translation>
    </message>
    <message>
        <source>The run needs too many steps after t = %1.</source>
        <translation>La ejecución necesita demasiados pasos después de t = %1.</translation>
    </message>
    <message>
        <source>At t = %1 gap %2 closes at %3, and Phase::closingSpeeds promises at most %4.</source>
        <translation>En t = %1 la separación %2 se cierra a %3, y Phase::closingSpeeds promete como mucho %4.</translation>
    </message>
    <message>
        <source>The saved experiment has other settings.</source>
        <translation>El experimento guardado tiene otros ajustes.</translation>
    </message>
    <message>
        <source>The view %1 is empty.</source>
        <translation>La vista %1 está vacía.</translation>
    </message>
    <message>
        <source>Every parameter has help, and a value that can be typed.</source>
        <translation>Cada parámetro tiene ayuda y un valor que se puede escribir.</translation>
    </message>
    <message>
        <source>It runs with no warning, and twice to the same numbers.</source>
        <translation>Se ejecuta sin avisos, y dos veces con los mismos números.</translation>
    </message>
    <message>
        <source>The reference solution satisfies the equations.</source>
        <translation>La solución de referencia satisface las ecuaciones.</translation>
    </message>
    <message>
        <source>No gap closes faster than promised.</source>
        <translation>Ninguna separación se cierra más deprisa de lo prometido.</translation>
    </message>
    <message>
        <source>A saved experiment reads back the same.</source>
        <translation>Un experimento guardado se vuelve a leer igual.</translation>
    </message>
    <message>
        <source>Every view and study has something to show.</source>
        <translation>Cada vista y cada estudio tienen algo que mostrar.</translation>
    </message>
    <message>
        <source>Its metrics and its scenery can be read.</source>
        <translation>Sus magnitudes y su fondo se pueden leer.</translation>
    </message>
    <message>
        <source>Its coefficients have order %1, and its metadata says %2.</source>
        <translation>Sus coeficientes tienen orden %1, y sus metadatos dicen %2.</translation>
    </message>
    <message>
        <source>It is not zero-stable.</source>
        <translation>No es cero-estable.</translation>
    </message>
    <message>
        <source>Its metadata needs advice, a citation, and either coefficients or a method in words.</source>
        <translation>Sus metadatos necesitan un consejo, una cita, y coeficientes o una descripción del método.</translation>
    </message>
    <message>
        <source>Its measured order is %1, and its metadata says %2.</source>
        <translation>Su orden medido es %1, y sus metadatos dicen %2.</translation>
    </message>
    <message>
        <source>It ends &quot;%1&quot; at t = %2, and the capture is at 2/3.</source>
        <translation>Termina como «%1» en t = %2, y la captura ocurre en 2/3.</translation>
    </message>
    <message>
        <source>The result depends on earlier steps.</source>
        <translation>El resultado depende de pasos anteriores.</translation>
    </message>
    <message>
        <source>Its card is complete and true to its coefficients.</source>
        <translation>Su ficha está completa y concuerda con sus coeficientes.</translation>
    </message>
    <message>
        <source>It shows its order on a nonlinear equation.</source>
        <translation>Muestra su orden en una ecuación no lineal.</translation>
    </message>
    <message>
        <source>It integrates y′ = t exactly.</source>
        <translation>Integra y′ = t de forma exacta.</translation>
    </message>
    <message>
        <source>It locates the capture of a standard chase.</source>
        <translation>Localiza la captura de una persecución estándar.</translation>
    </message>
    <message>
        <source>A step that is taken again gives the same numbers.</source>
        <translation>Un paso que se repite da los mismos números.</translation>
    </message>
    <message>
        <source>Write true and false in small letters.</source>
        <translation>Escribe true y false en minúsculas.</translation>
    </message>
    <message>
        <source>Take out the lines of backticks that came with the pasted text.</source>
        <translation>Quita las líneas de acentos graves que vinieron con el texto pegado.</translation>
    </message>
    <message>
        <source>%1 must be a text in quotes.</source>
        <translation>%1 debe ser un texto entre comillas.</translation>
    </message>
    <message>
        <source>a key may have at most %1 characters.</source>
        <translation>una clave puede tener como mucho %1 caracteres.</translation>
    </message>
    <message>
        <source>tables, lists and dotted keys may be at most %1 deep.</source>
        <translation>las tablas, las listas y las claves con puntos admiten como mucho %1 niveles.</translation>
    </message>
    <message>
        <source>a file may have at most %1 tables, %2 keys and %3 values.</source>
        <translation>un archivo puede tener como mucho %1 tablas, %2 claves y %3 valores.</translation>
    </message>
    <message>
        <source>a formula may have at most 10000 characters, and a list at most 10000 entries.</source>
        <translation>una fórmula puede tener como mucho 10000 caracteres, y una lista, 10000 elementos.</translation>
    </message>
    <message>
        <source>Nothing was saved, because the file could not be opened again.</source>
        <translation>No se guardó nada, porque el archivo no se podría volver a abrir.</translation>
    </message>
    <message>
        <source>a lecture may have at most %1 scenes.</source>
        <translation>una clase puede tener como mucho %1 escenas.</translation>
    </message>
    <message>
        <source>%1 held something that is not part of an experiment, so the old file is kept as %2.</source>
        <translation>%1 contenía algo que no forma parte de un experimento, así que el archivo anterior se conserva como %2.</translation>
    </message>
    <message>
        <source>a comma between digits is ambiguous. Write decimals with a point, and put a space after a comma between arguments.</source>
        <translation>una coma entre cifras es ambigua. Escribe los decimales con punto, y pon un espacio tras la coma entre argumentos.</translation>
    </message>
    <message>
        <source>The plugin %1 failed in %2: %3</source>
        <translation>El complemento %1 falló en %2: %3</translation>
    </message>
    <message>
        <source>It threw something that is not a standard exception.</source>
        <translation>Lanzó algo que no es una excepción estándar.</translation>
    </message>
    <message>
        <source>It needs a library or a symbol that is not here: %1</source>
        <translation>Necesita una biblioteca o un símbolo que no está aquí: %1</translation>
    </message>
    <message>
        <source>Its constructor failed: %1</source>
        <translation>Su constructor falló: %1</translation>
    </message>
    <message>
        <source>It does not implement the interface that its metadata promises. Is Q_INTERFACES missing?</source>
        <translation>No implementa la interfaz que prometen sus metadatos. ¿Falta Q_INTERFACES?</translation>
    </message>
    <message>
        <source>There is already a setting %1.</source>
        <translation>Ya existe un ajuste %1.</translation>
    </message>
    <message>
        <source>preset %1</source>
        <translation>caso %1</translation>
    </message>
    <message>
        <source>The plugin %1 was refused. %2</source>
        <translation>El complemento %1 fue rechazado. %2</translation>
    </message>
    <message>
        <source>It names agent %1, which is not in the layout.</source>
        <translation>Nombra al agente %1, que no está en la estructura del problema.</translation>
    </message>
    <message>
        <source>A guard&apos;s radius is not a number.</source>
        <translation>El radio de un evento no es un número.</translation>
    </message>
    <message>
        <source>It gave a time that is not a number.</source>
        <translation>Dio un tiempo que no es un número.</translation>
    </message>
    <message>
        <source>Its corner is not after t = %1.</source>
        <translation>Su cambio de fase no es posterior a t = %1.</translation>
    </message>
    <message>
        <source>It returned a null pointer.</source>
        <translation>Devolvió un puntero nulo.</translation>
    </message>
    <message>
        <source>The dimension of a scene with agents must be 2 or 3.</source>
        <translation>La dimensión de una escena con agentes debe ser 2 o 3.</translation>
    </message>
    <message>
        <source>At t = %1 it gave a value that is not a number.</source>
        <translation>En t = %1 dio un valor que no es un número.</translation>
    </message>
    <message>
        <source>A backdrop needs cells of some size, and their colours.</source>
        <translation>Un fondo necesita celdas de algún tamaño, y sus colores.</translation>
    </message>
    <message>
        <source>A journey needs at least its start.</source>
        <translation>Un recorrido necesita al menos su inicio.</translation>
    </message>
    <message>
        <source>A waypoint needs one value for each variable of the layout.</source>
        <translation>Un punto de paso necesita un valor por cada variable del problema.</translation>
    </message>
    <message>
        <source>The number of steps is negative.</source>
        <translation>El número de pasos es negativo.</translation>
    </message>
    <message>
        <source>Its end slope is not of the size of the state.</source>
        <translation>Su pendiente final no tiene el tamaño del estado.</translation>
    </message>
    <message>
        <source>put the argument of %1 in brackets, as in %1(t)^2.</source>
        <translation>pon el argumento de %1 entre paréntesis, como en %1(t)^2.</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; to follow.</source>
        <translation>No hay ningún «%1» que seguir.</translation>
    </message>
    <message>
        <source>vary: there is no %1.</source>
        <translation>vary: no existe %1.</translation>
    </message>
    <message>
        <source>vary: %1 has no effect with these settings and schemes.</source>
        <translation>vary: %1 no tiene efecto con estos ajustes y métodos.</translation>
    </message>
    <message>
        <source>Leave the speaker&apos;s notes out of a handout.</source>
        <translation>Omite las notas del orador en el material de clase.</translation>
    </message>
    <message>
        <source>Feedback: %1</source>
        <translation>Comentario: %1</translation>
    </message>
    <message>
        <source>The run shows: %1</source>
        <translation>La ejecución muestra: %1</translation>
    </message>
    <message>
        <source>Tolerance: %1</source>
        <translation>Tolerancia: %1</translation>
    </message>
    <message>
        <source>Required: %1</source>
        <translation>Se exige: %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parámetros: %1</translation>
    </message>
    <message>
        <source>Hints used: %1</source>
        <translation>Pistas usadas: %1</translation>
    </message>
    <message>
        <source>Total, of %1</source>
        <translation>Total, de %1</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Tarea %1</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>The wheel zooms, a drag pans or turns a 3D scene, and a double click resets.</source>
        <translation>La rueda acerca, arrastrar desplaza o gira una escena 3D, y un doble clic restablece.</translation>
    </message>
    <message>
        <source>Charts, by keyboard</source>
        <translation>Gráficas, con el teclado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Space plays, and ← and → take one step.</source>
        <translation>Espacio reproduce, y ← y → dan un paso.</translation>
    </message>
    <message>
        <source>The Step page</source>
        <translation>La página Paso</translation>
    </message>
    <message>
        <source>← and → move by a stage, ↑ and ↓ by a step.</source>
        <translation>← y → cambian de etapa; ↑ y ↓, de paso.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Labs</source>
        <translation>Prácticas</translation>
    </message>
    <message>
        <source>F6 goes between the lab panel and the charts. Alt with ← or → turns the lab&apos;s pages.</source>
        <translation>F6 alterna entre el panel de la práctica y las gráficas. Alt con ← o → pasa las páginas de la práctica.</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>All the numbers that say where things are, written y. After n steps it is yₙ.</source>
        <translation>Todos los números que dicen dónde está cada cosa; se escribe y. Tras n pasos es yₙ.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>How fast the state is changing, written f or k. For a dog, its velocity.</source>
        <translation>La rapidez con que cambia el estado; se escribe f o k. Para un perro, su velocidad.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Working out the slope once. A scheme&apos;s cost is counted in these.</source>
        <translation>Calcular la pendiente una vez. El coste de un método se cuenta en evaluaciones.</translation>
    </message>
    <message>
        <source>A rule that makes the next state from slopes, one step of length h at a time.</source>
        <translation>Una regla que obtiene el estado siguiente a partir de pendientes, en pasos de longitud h.</translation>
    </message>
    <message>
        <source>One scheme, with its settings, taken from the start to the end.</source>
        <translation>Un método, con sus ajustes, llevado del principio al final.</translation>
    </message>
    <message>
        <source>Multistep scheme</source>
        <translation>Método multipaso</translation>
    </message>
    <message>
        <source>One that reuses earlier states and slopes.</source>
        <translation>El que reutiliza estados y pendientes anteriores.</translation>
    </message>
    <message>
        <source>The scheme that takes a multistep scheme&apos;s first steps, while there is nothing to reuse.</source>
        <translation>El método que da los primeros pasos de un multipaso, mientras no hay nada que reutilizar.</translation>
    </message>
    <message>
        <source>Implicit scheme</source>
        <translation>Método implícito</translation>
    </message>
    <message>
        <source>One that needs the slope at the new state, and so solves an equation in each step.</source>
        <translation>El que necesita la pendiente en el estado nuevo, y por eso resuelve una ecuación en cada paso.</translation>
    </message>
    <message>
        <source>Adaptive scheme</source>
        <translation>Método adaptativo</translation>
    </message>
    <message>
        <source>One that chooses the length of each step to meet a tolerance.</source>
        <translation>El que elige la longitud de cada paso para cumplir una tolerancia.</translation>
    </message>
    <message>
        <source>Exact, or reference</source>
        <translation>Exacta, o referencia</translation>
    </message>
    <message>
        <source>The right path from the very start: a formula, or else a far more accurate run.</source>
        <translation>La trayectoria correcta desde el principio: una fórmula o, si no la hay, una ejecución mucho más precisa.</translation>
    </message>
    <message>
        <source>The distance from the reference. It holds the errors of all steps so far.</source>
        <translation>La distancia a la referencia. Acumula los errores de todos los pasos dados.</translation>
    </message>
    <message>
        <source>The error of one step alone: the distance from the true path through that step&apos;s start.</source>
        <translation>El error de un solo paso: la distancia a la trayectoria verdadera que pasa por el inicio de ese paso.</translation>
    </message>
    <message>
        <source>With order p, halving the step divides the error by 2 to the power p. The textbook order is the theory&apos;s, and the fitted order is measured.</source>
        <translation>Con orden p, reducir el paso a la mitad divide el error entre 2 elevado a p. El orden teórico es el de la teoría, y el ajustado se mide.</translation>
    </message>
    <message>
        <source>Errors do not grow from step to step where the problem itself would damp them.</source>
        <translation>Los errores no crecen de un paso a otro allí donde el propio problema los amortiguaría.</translation>
    </message>
    <message>
        <source>Closing segment</source>
        <translation>Tramo de cierre</translation>
    </message>
    <message>
        <source>The accurate last stretch that finds just when a capture happens.</source>
        <translation>El último tramo, calculado con precisión, que halla el instante justo de una captura.</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>&amp;Ratón y teclas</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Ratón y teclas</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glosario</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Acerca de</translation>
    </message>
    <message>
        <source>About Pursuit Lab</source>
        <translation>Acerca de Pursuit Lab</translation>
    </message>
    <message>
        <source>Pursuit Lab %1 teaches numerical methods through chases.

It is free software under the GNU General Public License, version 3 or later.</source>
        <translation>Pursuit Lab %1 enseña métodos numéricos mediante persecuciones.

Es software libre bajo la Licencia Pública General de GNU, versión 3 o posterior.</translation>
    </message>
    <message>
        <source>The changes to scene %1 were not kept. Undo brings them back, and Update keeps them.</source>
        <translation>No se conservaron los cambios de la escena %1. Deshacer los recupera y Actualizar los conserva.</translation>
    </message>
    <message>
        <source>Update a scene</source>
        <translation>Actualizar una escena</translation>
    </message>
    <message>
        <source>true from yₙ</source>
        <translation>verdadera desde yₙ</translation>
    </message>
    <message>
        <source>Look at the sign.</source>
        <translation>Fíjate en el signo.</translation>
    </message>
    <message>
        <source>The submissions are for the lab &quot;%1&quot;, which is not a bundled one. Name your copy of it (on the command line, with --lab).</source>
        <translation>Las entregas son de la práctica «%1», que no viene incluida. Indica tu copia (en la línea de órdenes, con --lab).</translation>
    </message>
    <message>
        <source>Some of its experiments are not those that this lab sets for this id. Were they copied, or was the lab changed after it was handed out?</source>
        <translation>Algunos de sus experimentos no son los que esta práctica fija para este identificador. ¿Se copiaron, o se cambió la práctica después de repartirla?</translation>
    </message>
    <message>
        <source>a range has exactly from, to and step, and this has %1.</source>
        <translation>un intervalo tiene exactamente from, to y step, y este tiene %1.</translation>
    </message>
    <message>
        <source>It answers %1, the task&apos;s formula gives %2, and the tolerance is %3. A student would read:</source>
        <translation>Responde %1, la fórmula de la tarea da %2 y la tolerancia es %3. Un estudiante leería:</translation>
    </message>
    <message>
        <source>(For the student id %1, who has %2.)</source>
        <translation>(Para el identificador de estudiante %1, que tiene %2.)</translation>
    </message>
    <message>
        <source>no task has a [tasks.solution]. If this is the students&apos; copy, check your own.</source>
        <translation>ninguna tarea tiene [tasks.solution]. Si esta es la copia para estudiantes, comprueba la tuya.</translation>
    </message>
    <message>
        <source>%1 names no parameter. Write {=formula} for a value, and {{ or }} for a brace.</source>
        <translation>%1 no nombra ningún parámetro. Escribe {=formula} para un valor, y {{ o }} para una llave.</translation>
    </message>
    <message>
        <source>%1 is a condition on the student&apos;s run, in quotes, as in %1 = &quot;order &gt; 1.5&quot;.</source>
        <translation>%1 es una condición sobre la ejecución del estudiante, entre comillas, como en %1 = &quot;order &gt; 1.5&quot;.</translation>
    </message>
    <message>
        <source>this mistake is the task&apos;s own answer.</source>
        <translation>este error coincide con la respuesta de la tarea.</translation>
    </message>
    <message>
        <source>What do you expect to see?</source>
        <translation>¿Qué esperas ver?</translation>
    </message>
    <message>
        <source>Was it as you predicted? Why does it come out so?</source>
        <translation>¿Fue como predijiste? ¿Por qué sale así?</translation>
    </message>
    <message>
        <source>The step</source>
        <translation>El paso</translation>
    </message>
    <message>
        <source>Its errors</source>
        <translation>Sus errores</translation>
    </message>
    <message>
        <source>The step is longer than the whole run, so only one is taken. Did you mean the number of steps?</source>
        <translation>El paso es más largo que toda la ejecución, así que solo se da uno. ¿Querías indicar el número de pasos?</translation>
    </message>
    <message>
        <source>This is in run %1 (%2), which is hidden but still solved.</source>
        <translation>Esto ocurre en la ejecución %1 (%2), que está oculta pero se sigue resolviendo.</translation>
    </message>
    <message>
        <source>This is in run %1 (%2).</source>
        <translation>Esto ocurre en la ejecución %1 (%2).</translation>
    </message>
    <message>
        <source>These must be in the same folder: %1</source>
        <translation>Deben estar en la misma carpeta: %1</translation>
    </message>
    <message>
        <source>A path&apos;s dotted end is the accurate closing segment that locates a capture, and a cross is the capture.</source>
        <translation>El final punteado de una trayectoria es el tramo de cierre, que localiza con precisión una captura, y la cruz es la captura.</translation>
    </message>
    <message>
        <source>true</source>
        <translation>verdadera</translation>
    </message>
    <message>
        <source>That is rounded too far. Give all the digits that are asked for.</source>
        <translation>Está demasiado redondeado. Da todas las cifras que se piden.</translation>
    </message>
    <message>
        <source>That is close. Read the value again.</source>
        <translation>Casi. Vuelve a leer el valor.</translation>
    </message>
    <message>
        <source>Cannot be judged yet</source>
        <translation>Aún no se puede juzgar</translation>
    </message>
    <message>
        <source>Its error rises again with more work. The table counts a target as met only from where the error stays below it.</source>
        <translation>Su error vuelve a subir con más trabajo. La tabla da un objetivo por cumplido solo desde donde el error se mantiene por debajo.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Suceso</translation>
    </message>
    <message>
        <source>TARGET is a scenario&apos;s id, an experiment file, a figure or report that carries one, a track or a map.</source>
        <translation>TARGET es el id de un escenario, un archivo de experimento, una figura o un informe que lo incluya, un recorrido o un mapa.</translation>
    </message>
    <message>
        <source>Even with the fewest steps, every error is at the level of rounding. There is no order to measure.</source>
        <translation>Incluso con el menor número de pasos, todos los errores están al nivel del redondeo. No hay orden que medir.</translation>
    </message>
    <message>
        <source>Line style of run %1</source>
        <translation>Estilo de línea de la ejecución %1</translation>
    </message>
    <message>
        <source>Change a run&apos;s line</source>
        <translation>Cambiar la línea de una ejecución</translation>
    </message>
    <message>
        <source>Style %1</source>
        <translation>Estilo %1</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>h</source>
        <comment>hours</comment>
        <translation>h</translation>
    </message>
    <message>
        <source>%1 has the same student id and is later, so it counts. This one would get %2.</source>
        <translation>%1 tiene el mismo ID de estudiante y es posterior, así que es el que cuenta. Este obtendría %2.</translation>
    </message>
    <message>
        <source>The comma in %1 could be a decimal mark or a separator. Write %2 or %3, whichever you mean.</source>
        <translation>La coma de %1 podría ser decimal o un separador. Escribe %2 o %3, según lo que quieras decir.</translation>
    </message>
    <message>
        <source>Contours every %1</source>
        <translation>Curvas de nivel cada %1</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Ejecuciones: %1</translation>
    </message>
    <message>
        <source>Run a study: %1.</source>
        <translation>Ejecuta un estudio: %1.</translation>
    </message>
    <message>
        <source>Write a map as a plain map in metres (.plmap), which opens without GDAL.</source>
        <translation>Escribe un mapa como mapa simple en metros (.plmap), que se abre sin GDAL.</translation>
    </message>
    <message>
        <source>%1 is not in use, since another plugin of that name lies beside it.</source>
        <translation>%1 no se usa, porque a su lado hay otro complemento con ese nombre.</translation>
    </message>
    <message>
        <source>The scenario %1 has no map to convert.</source>
        <translation>El escenario %1 no tiene ningún mapa que convertir.</translation>
    </message>
    <message>
        <source>%1 may hold changes by hand, so the old file is kept as %2.</source>
        <translation>%1 puede tener cambios hechos a mano, así que el archivo anterior se conserva como %2.</translation>
    </message>
    <message>
        <source>Files left unmarked, through a fault of the lab or of this computer: %1. Put it right and mark again, or fill in their marks by hand.</source>
        <translation>Archivos sin calificar por un fallo de la práctica o de este equipo: %1. Corrígelo y vuelve a calificar, o escribe sus notas a mano.</translation>
    </message>
    <message>
        <source>The row for %1 was written by hand and is kept, though no file goes with it.</source>
        <translation>La fila de %1 se escribió a mano y se conserva, aunque no le corresponde ningún archivo.</translation>
    </message>
    <message>
        <source>%1: %2 stays at %3, as it was set by hand. Marking gives %4.</source>
        <translation>%1: %2 se queda en %3, como se puso a mano. La calificación da %4.</translation>
    </message>
    <message>
        <source>The text is not in UTF-8 or UTF-16. Save it as UTF-8.</source>
        <translation>El texto no está en UTF-8 ni en UTF-16. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or has no mark of its encoding. Save it as plain text or CSV, in UTF-8.</source>
        <translation>%1 no es un archivo de texto, o no lleva marca de su codificación. Guárdalo como texto simple o CSV, en UTF-8.</translation>
    </message>
    <message>
        <source>Its error at t = %1 is %2.</source>
        <translation>Su error en t = %1 es %2.</translation>
    </message>
    <message>
        <source>It is about as accurate within its steps as at their ends.</source>
        <translation>Es casi tan preciso dentro de sus pasos como en sus extremos.</translation>
    </message>
    <message>
        <source>it needs one formula for each variable (%1), or none.</source>
        <translation>hace falta una fórmula por variable (%1), o ninguna.</translation>
    </message>
    <message>
        <source>The &quot;exact&quot; %1 starts at %2, but its initial value is %3.</source>
        <translation>La %1 «exacta» empieza en %2, pero su valor inicial es %3.</translation>
    </message>
    <message>
        <source>The &quot;exact&quot; %1 has no value at t = %2.</source>
        <translation>La solución «exacta» %1 no tiene valor en t = %2.</translation>
    </message>
    <message>
        <source>The &quot;exact&quot; %1 does not satisfy its equation at t = %2.</source>
        <translation>La %1 «exacta» no satisface su ecuación en t = %2.</translation>
    </message>
    <message>
        <source>The &quot;exact&quot; %1 jumps at t = %2.</source>
        <translation>La solución «exacta» %1 da un salto en t = %2.</translation>
    </message>
    <message>
        <source>%1 may use the constants, but neither the time nor the variables.</source>
        <translation>%1 puede usar las constantes, pero no el tiempo ni las variables.</translation>
    </message>
    <message>
        <source>constants: %1 must be one number.</source>
        <translation>constants: %1 debe ser un solo número.</translation>
    </message>
    <message>
        <source>%1 is defined by way of itself: %2.</source>
        <translation>%1 se define a partir de sí mismo: %2.</translation>
    </message>
    <message>
        <source>a name may be defined by way of at most %1 others in a row.</source>
        <translation>un nombre puede definirse a partir de una cadena de otros %1 como mucho.</translation>
    </message>
    <message>
        <source>there may be at most %1 lines, of which %2 may be differential equations.</source>
        <translation>puede haber como mucho %1 líneas, de las que %2 pueden ser ecuaciones diferenciales.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an equation. In a formula, write decimals with a point.</source>
        <translation>«%1» no es una ecuación. En una fórmula, escribe los decimales con punto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form x&apos; = formula.</source>
        <translation>«%1» no tiene la forma x&apos; = fórmula.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than one &quot;=&quot;. Put each equation on a line of its own.</source>
        <translation>«%1» tiene más de un «=». Pon cada ecuación en su propia línea.</translation>
    </message>
    <message>
        <source>the order may be at most %1.</source>
        <translation>el orden puede ser como mucho %1.</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, write the start time as a number.</source>
        <translation>en «%1», escribe el tiempo inicial como un número.</translation>
    </message>
    <message>
        <source>the derivatives are by both %1 and %2, and there can be only one independent variable.</source>
        <translation>hay derivadas respecto de %1 y de %2, y solo puede haber una variable independiente.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no derivative. Write an equation as y&apos; = -y, and an initial value as y(0) = 1.</source>
        <translation>«%1» no tiene ninguna derivada. Escribe una ecuación como y&apos; = -y, y un valor inicial como y(0) = 1.</translation>
    </message>
    <message>
        <source>there are %1 differential equations, and there must be from 1 to %2.</source>
        <translation>hay %1 ecuaciones diferenciales, y debe haber entre 1 y %2.</translation>
    </message>
    <message>
        <source>there must be one equation for each of %1, but the number of equations is %2. A product needs a space, as in m x&apos;&apos;.</source>
        <translation>debe haber una ecuación para cada una de %1, pero el número de ecuaciones es %2. Un producto necesita un espacio, como en m x&apos;&apos;.</translation>
    </message>
    <message>
        <source>a side of the equation is missing.</source>
        <translation>falta un lado de la ecuación.</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, write each time as a number.</source>
        <translation>en «%1», escribe cada tiempo como un número.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not at the same time as the start. All initial values must hold at one time.</source>
        <translation>«%1» no corresponde al tiempo inicial. Todos los valores iniciales deben darse en un mismo tiempo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not give an initial value of one of the variables:</source>
        <translation>«%1» no da el valor inicial de ninguna de las variables:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives a second value to one variable. All initial values must hold at one time.</source>
        <translation>«%1» da un segundo valor a una variable. Todos los valores iniciales deben darse en un mismo tiempo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an equation nor the one range of times, such as 0 &lt;= t &lt;= 2. To switch between formulas, write y&apos; = t &lt; 1 ? 2 : 3.</source>
        <translation>«%1» no es una ecuación ni el único intervalo de tiempos, como 0 &lt;= t &lt;= 2. Para cambiar de fórmula, escribe y&apos; = t &lt; 1 ? 2 : 3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use a word other than %2, pi and deg.</source>
        <translation>«%1» no puede ser un nombre. Usa una palabra distinta de %2, pi y deg.</translation>
    </message>
    <message>
        <source>the name %1 is used twice.</source>
        <translation>el nombre %1 se usa dos veces.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has none of the highest derivatives, %2.</source>
        <translation>«%1» no tiene ninguna de las derivadas de mayor orden, %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not linear in %2, so it may have several solutions. Solve it for the highest derivative.</source>
        <translation>«%1» no es lineal en %2, así que puede tener varias soluciones. Despeja la derivada de mayor orden.</translation>
    </message>
    <message>
        <source>they do not decide each of %1, since one of them repeats the others.</source>
        <translation>no determinan cada una de %1, porque una de ellas repite a las demás.</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>en otro caso</translation>
    </message>
    <message>
        <source>the equations give %1 as %2, and this is different. Give it in one place only.</source>
        <translation>las ecuaciones dan a %1 el valor %2, y este es distinto. Dalo en un solo sitio.</translation>
    </message>
    <message>
        <source>there is no value for %1. The variables are %2.</source>
        <translation>falta el valor de %1. Las variables son %2.</translation>
    </message>
    <message>
        <source>%1 is not one of the variables (%2).</source>
        <translation>%1 no es una de las variables (%2).</translation>
    </message>
    <message>
        <source>%1 range</source>
        <translation>Intervalo de %1</translation>
    </message>
    <message>
        <source>%1 label</source>
        <translation>Rótulo de %1</translation>
    </message>
    <message>
        <source>from:to</source>
        <translation>desde:hasta</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izq.</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la der.</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izq.</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la der.</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Encima</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>85mm a panel</source>
        <translation>85mm por panel</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Tamaño de letra</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>Resolución (ppp)</translation>
    </message>
    <message>
        <source>In grey</source>
        <translation>En gris</translation>
    </message>
    <message>
        <source>Carry the experiment inside</source>
        <translation>Incluir el experimento</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>As outlines</source>
        <translation>Como contornos</translation>
    </message>
    <message>
        <source>Editable</source>
        <translation>Editable</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>such as 1280x720</source>
        <translation>p. ej., 1280x720</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas/s</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Estudios</translation>
    </message>
    <message>
        <source>Print your notes under each scene</source>
        <translation>Imprimir tus notas bajo cada escena</translation>
    </message>
    <message>
        <source>The scenario %1 asks for the setting &quot;%2&quot;, which it does not declare.</source>
        <translation>El escenario %1 pide el ajuste «%2», que no declara.</translation>
    </message>
    <message>
        <source>t_start: all runs must start at the same time, and go the same way from it.</source>
        <translation>t_start: todas las ejecuciones deben empezar en el mismo tiempo y avanzar desde él en el mismo sentido.</translation>
    </message>
    <message>
        <source>%1 is a file that this work was read from, so it is not replaced. Choose another name.</source>
        <translation>%1 es un archivo del que se leyó este trabajo, así que no se reemplaza. Elige otro nombre.</translation>
    </message>
    <message>
        <source>it must be 3.</source>
        <translation>debe ser 3.</translation>
    </message>
    <message>
        <source>a row here needs from 1 to %1 weights.</source>
        <translation>una fila aquí necesita entre 1 y %1 pesos.</translation>
    </message>
    <message>
        <source>The error weights sum to %1, not to 0, so they measure the step and not its error. Each should be a weight of b minus the embedded formula&apos;s.</source>
        <translation>Los pesos del error suman %1 y no 0, así que miden el paso y no su error. Cada uno debe ser un peso de b menos el de la fórmula encajada.</translation>
    </message>
    <message>
        <source>The error weights are all 0, so every step is accepted.</source>
        <translation>Los pesos del error son todos 0, así que se acepta cualquier paso.</translation>
    </message>
    <message>
        <source>the formulas may have at most %1 operations in all.</source>
        <translation>las fórmulas pueden tener como mucho %1 operaciones en total.</translation>
    </message>
    <message>
        <source>a value is missing, or an operator is out of place.</source>
        <translation>falta un valor, o hay un operador fuera de lugar.</translation>
    </message>
    <message>
        <source>%1 could mean %2 or %3. Write the one that you mean.</source>
        <translation>%1 puede significar %2 o %3. Escribe lo que quieres decir.</translation>
    </message>
    <message>
        <source>a formula may be nested at most %1 deep.</source>
        <translation>una fórmula puede tener como mucho %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>a choice needs both of its values, as in t &lt; 1 ? 2 : 3.</source>
        <translation>una elección necesita sus dos valores, como en t &lt; 1 ? 2 : 3.</translation>
    </message>
    <message>
        <source>%1 can be used only as %1(%2). For a product, write %1*(…).</source>
        <translation>%1 solo puede usarse como %1(%2). Para un producto, escribe %1*(…).</translation>
    </message>
    <message>
        <source>%1%2 could mean the product %1*%2, or the value of %1 at the time %2, which a formula cannot use. For the product, write the star.</source>
        <translation>%1%2 puede ser el producto %1*%2, o el valor de %1 en el tiempo %2, que una fórmula no puede usar. Para el producto, escribe el asterisco.</translation>
    </message>
    <message>
        <source>%1 takes two arguments, as in %1(a, b).</source>
        <translation>%1 lleva dos argumentos, como en %1(a, b).</translation>
    </message>
    <message>
        <source>See character %1: %2</source>
        <translation>Mira el carácter %1: %2</translation>
    </message>
    <message>
        <source>If x is the independent variable, write the derivative as dy/dx.</source>
        <translation>Si x es la variable independiente, escribe la derivada como dy/dx.</translation>
    </message>
    <message>
        <source>Closing segment: a step from %1 would go where the equations have no value, so %2 goes on to the event at %3.</source>
        <translation>Tramo de cierre: un paso desde %1 llegaría adonde las ecuaciones no tienen valor, así que %2 sigue hasta el evento en %3.</translation>
    </message>
    <message>
        <source>Marked by your instructor</source>
        <translation>Calificado por tu profesor</translation>
    </message>
    <message>
        <source>Marking could not judge task %1. %2</source>
        <translation>No se pudo calificar la tarea %1. %2</translation>
    </message>
    <message>
        <source>The experiment takes too long on this computer.</source>
        <translation>El experimento tarda demasiado en este equipo.</translation>
    </message>
    <message>
        <source>cannot be measured</source>
        <translation>no se puede medir</translation>
    </message>
    <message>
        <source>Numbers of steps</source>
        <translation>Números de pasos</translation>
    </message>
    <message>
        <source>Time of measuring</source>
        <translation>Instante de medición</translation>
    </message>
    <message>
        <source>measured at t =</source>
        <translation>medido en t =</translation>
    </message>
    <message>
        <source>Reset the fit</source>
        <translation>Restablecer regresión</translation>
    </message>
    <message>
        <source>Drag the band&apos;s edges to fit other points.</source>
        <translation>Arrastra los bordes de la banda para elegir puntos.</translation>
    </message>
    <message>
        <source>Drag to choose the points of the fit</source>
        <translation>Arrastra para elegir los puntos de la regresión</translation>
    </message>
    <message>
        <source>Move the fit&apos;s window</source>
        <translation>Mover la ventana de regresión</translation>
    </message>
    <message>
        <source>A line&apos;s slope is its order, and a triangle&apos;s is the textbook&apos;s. Orders in brackets are outside the fit.</source>
        <translation>La pendiente de una línea es su orden, y la de un triángulo, el teórico. Los órdenes entre paréntesis quedan fuera del ajuste.</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Lower and further left is better: less error for fewer evaluations.</source>
        <translation>Más abajo y más a la izquierda es mejor: menos error con menos evaluaciones.</translation>
    </message>
    <message>
        <source>Drag anything with a blue halo or arrow. Space plays; ← and → take one step. F1 lists the keys.</source>
        <translation>Arrastra lo que tenga halo o flecha azul. Espacio reproduce; ← y → dan un paso. F1 muestra las teclas.</translation>
    </message>
    <message>
        <source>Drag anything with a blue halo, or choose a tool over the map. Space plays the search.</source>
        <translation>Arrastra lo que tenga halo azul, o elige una herramienta sobre el mapa. Espacio reproduce la búsqueda.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Shaded is stable. Space plays, and the large dots are hλ at the time cursor.</source>
        <translation>Lo sombreado es estable. Espacio reproduce, y los puntos grandes son hλ en el cursor de tiempo.</translation>
    </message>
    <message>
        <source>→ and ← move through the stages of a step; ↓ and ↑ move by whole steps.</source>
        <translation>→ y ← recorren las etapas de un paso; ↓ y ↑, pasos enteros.</translation>
    </message>
    <message>
        <source>→ and ← move by one step of the search; ↓ and ↑ move by a hundred.</source>
        <translation>→ y ← mueven un paso de la búsqueda; ↓ y ↑, cien.</translation>
    </message>
    <message>
        <source>Unjoined points are bounds: the error is below them.</source>
        <translation>Los puntos sueltos son cotas: el error está por debajo.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Métrica</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Click to open this run</source>
        <translation>Haz clic para abrir esta ejecución</translation>
    </message>
    <message>
        <source>Open a point of the sweep</source>
        <translation>Abrir un punto del barrido</translation>
    </message>
    <message>
        <source>Click a point to open that run.</source>
        <translation>Haz clic en un punto para abrir esa ejecución.</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>Optimizar</translation>
    </message>
    <message>
        <source>The large dot is the best. Click it to open that run.</source>
        <translation>El punto grande es el mejor. Haz clic en él para abrir esa ejecución.</translation>
    </message>
    <message>
        <source>Differential equations need the parameters equations, initial and constants, and t_start.</source>
        <translation>Las ecuaciones diferenciales necesitan los parámetros equations, initial y constants, y t_start.</translation>
    </message>
    <message>
        <source>Its plugin.json cannot be read at line %1: %2.</source>
        <translation>Su plugin.json no se puede leer en la línea %1: %2.</translation>
    </message>
    <message>
        <source>Its plugin.json has no coefficients, so it must be built into a library.</source>
        <translation>Su plugin.json no tiene coeficientes, así que hay que compilarlo como biblioteca.</translation>
    </message>
    <message>
        <source>It was built with another version of the SDK (%1), so rebuild it with this one.</source>
        <translation>Se compiló con otra versión del SDK (%1), así que recompílalo con esta.</translation>
    </message>
    <message>
        <source>Its plugin.json is for SDK version %1, and this program reads version %2. Bring it up to date, and rebuild it.</source>
        <translation>Su plugin.json es para la versión %1 del SDK, y este programa lee la versión %2. Actualízalo y recompílalo.</translation>
    </message>
    <message>
        <source>There is no plugin at %1. Name its library, or the folder with its plugin.json.</source>
        <translation>No hay ningún complemento en %1. Indica su biblioteca, o la carpeta con su plugin.json.</translation>
    </message>
    <message>
        <source>it must be true or false, without quotes.</source>
        <translation>debe ser true o false, sin comillas.</translation>
    </message>
    <message>
        <source>t_end: it must differ from the start time, %1.</source>
        <translation>t_end: debe ser distinto del tiempo inicial, %1.</translation>
    </message>
    <message>
        <source>The error allowed in a step, as a share of each variable, for adaptive schemes.</source>
        <translation>El error permitido en un paso, como fracción de cada variable, para métodos adaptativos.</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>Tolerancia absoluta</translation>
    </message>
    <message>
        <source>The error allowed in a step however small a variable is. By default it equals the tolerance.</source>
        <translation>El error permitido en un paso por pequeña que sea una variable. Por defecto es igual a la tolerancia.</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>el mismo</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Tiempo inicial</translation>
    </message>
    <message>
        <source>The time of the initial values. With an end time below it, the run goes backwards.</source>
        <translation>El tiempo de los valores iniciales. Si el tiempo final es menor, la ejecución va hacia atrás.</translation>
    </message>
    <message>
        <source>Beyond that time its formula is no solution.</source>
        <translation>Más allá de ese tiempo su fórmula no es solución.</translation>
    </message>
    <message>
        <source>It would need more steps than it may take.</source>
        <translation>Necesitaría más pasos de los que puede dar.</translation>
    </message>
    <message>
        <source>Its slope has no finite value beyond that time.</source>
        <translation>Su pendiente no tiene valor finito más allá de ese tiempo.</translation>
    </message>
    <message>
        <source>The solution is too large to compute with.</source>
        <translation>La solución es demasiado grande para calcular con ella.</translation>
    </message>
    <message>
        <source>It grows without bound there.</source>
        <translation>Allí crece sin límite.</translation>
    </message>
    <message>
        <source>After %1 two accurate solutions no longer agree, so no error is measured. The problem magnifies the least difference, as chaos does.</source>
        <translation>Después de %1 dos soluciones precisas ya no coinciden, así que no se mide el error. El problema amplifica la menor diferencia, como hace el caos.</translation>
    </message>
    <message>
        <source>Two accurate solutions disagree on whether the run ends at %1, so no error is measured after that.</source>
        <translation>Dos soluciones precisas discrepan sobre si la ejecución termina en %1, así que después no se mide el error.</translation>
    </message>
    <message>
        <source>The true solution does not meet the stop condition by the end time, so this stop comes from the scheme&apos;s error. Take shorter steps.</source>
        <translation>La solución verdadera no cumple la condición de parada antes del tiempo final, así que esta parada se debe al error del método. Da pasos más cortos.</translation>
    </message>
    <message>
        <source>The true solution turns away from the stop condition here, and does not meet it until %1. Take shorter steps.</source>
        <translation>La solución verdadera se aleja aquí de la condición de parada, y no la cumple hasta %1. Da pasos más cortos.</translation>
    </message>
    <message>
        <source>The absolute tolerance, %1, is above the whole solution, which reaches only %2, so any step is accepted. Set absolute_tolerance to %3 or less.</source>
        <translation>La tolerancia absoluta, %1, supera a toda la solución, que solo llega a %2, así que se acepta cualquier paso. Pon absolute_tolerance en %3 o menos.</translation>
    </message>
    <message>
        <source>The numerical reference is not much more accurate than this run, so only a bound on the error is known.</source>
        <translation>La referencia numérica no es mucho más precisa que esta ejecución, así que solo se conoce una cota del error.</translation>
    </message>
    <message>
        <source>Shorter steps will not help.</source>
        <translation>Dar pasos más cortos no ayudará.</translation>
    </message>
    <message>
        <source>The problem may be stiff: try radau5, a looser tolerance or an earlier end time.</source>
        <translation>Puede que el problema sea rígido: prueba radau5, una tolerancia mayor o un tiempo final menor.</translation>
    </message>
    <message>
        <source>The true solution ends at %1, so there is no error after that.</source>
        <translation>La solución verdadera termina en %1, así que después no hay error que medir.</translation>
    </message>
    <message>
        <source>The run or the true solution ends before the scheme completes a step, so there is no error.</source>
        <translation>La ejecución o la solución verdadera termina antes de que el método complete un paso, así que no hay error que medir.</translation>
    </message>
    <message>
        <source>The scheme&apos;s decimals meet its order conditions only to %1, and the errors are down at that. Write its coefficients as fractions.</source>
        <translation>Los decimales del método cumplen sus condiciones de orden solo hasta %1, y los errores han bajado a ese nivel. Escribe sus coeficientes como fracciones.</translation>
    </message>
    <message>
        <source>The slope has a jump or a kink, the first at %1. A step across it loses order, whatever the scheme.</source>
        <translation>La pendiente tiene un salto o un pico, el primero en %1. Un paso que lo cruce pierde orden, sea cual sea el método.</translation>
    </message>
    <message>
        <source>The problem is stiff: even the shortest step is longer than its fastest time scale. A stable scheme may then show less than its order.</source>
        <translation>El problema es rígido: hasta el paso más corto supera su escala de tiempo más rápida. Un método estable puede mostrar entonces un orden menor que el suyo.</translation>
    </message>
    <message>
        <source>t = %1   closing</source>
        <translation>t = %1   cierre</translation>
    </message>
    <message>
        <source>t = %1   step %2</source>
        <translation>t = %1   paso %2</translation>
    </message>
    <message>
        <source>Take care</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>The decimals meet the order conditions only to %1, which limits its accuracy. Fractions such as 1/3 are exact.</source>
        <translation>Los decimales cumplen las condiciones de orden solo hasta %1, lo que limita su precisión. Las fracciones como 1/3 son exactas.</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>paso %1 de %2</translation>
    </message>
    <message>
        <source>Over the whole run that comes to about %1.</source>
        <translation>En toda la ejecución eso suma cerca de %1.</translation>
    </message>
    <message>
        <source>The run breaks down, and the eigenvalues do not show why.</source>
        <translation>La ejecución falla, y los autovalores no muestran por qué.</translation>
    </message>
    <message>
        <source>at: the runs start at %1, and errors can only be measured on their way from there.</source>
        <translation>at: las ejecuciones empiezan en %1, y los errores solo pueden medirse en su camino desde ahí.</translation>
    </message>
    <message>
        <source>Ends just after %1</source>
        <translation>Termina justo después de %1</translation>
    </message>
    <message>
        <source>At %1 of %2 points the error is too close to the numerical reference&apos;s own to be measured, so only a bound is known.</source>
        <translation>En %1 de %2 puntos el error está demasiado cerca del de la referencia numérica para medirlo, así que solo se conoce una cota.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number.</source>
        <translation>%1 es «%2», que no es un número.</translation>
    </message>
    <message>
        <source>this point has no date and time. A planned route has none: use a recorded track.</source>
        <translation>este punto no tiene fecha ni hora. Una ruta planificada no las tiene: usa un recorrido grabado.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>the GPX is cut short or damaged: %1</source>
        <translation>el GPX está incompleto o dañado: %1</translation>
    </message>
    <message>
        <source>%1 has no recorded track. Waypoints and planned routes cannot be used.</source>
        <translation>%1 no tiene ningún recorrido grabado. No sirven los puntos de paso ni las rutas planificadas.</translation>
    </message>
    <message>
        <source>%1 has several tracks, and the first is taken.</source>
        <translation>%1 tiene varios recorridos, y se toma el primero.</translation>
    </message>
    <message>
        <source>a line may have at most %1 characters.</source>
        <translation>una línea puede tener como mucho %1 caracteres.</translation>
    </message>
    <message>
        <source>%1 could be a decimal or a number of thousands. Save the file without thousands separators.</source>
        <translation>%1 podría llevar decimales o un separador de miles. Guarda el archivo sin separadores de miles.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known unit for %2. Use s, ms, min or h for times, and m, mm, cm, km, in or ft for lengths.</source>
        <translation>«%1» no es una unidad conocida para %2. Usa s, ms, min o h para tiempos, y m, mm, cm, km, in o ft para longitudes.</translation>
    </message>
    <message>
        <source>this row of the table holds no numbers.</source>
        <translation>esta fila de la tabla no contiene números.</translation>
    </message>
    <message>
        <source>there are %1 values for %2 columns. With decimal commas, separate the columns by semicolons.</source>
        <translation>hay %1 valores para %2 columnas. Si usas coma decimal, separa las columnas con punto y coma.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>falta %1.</translation>
    </message>
    <message>
        <source>two columns are named %3: %1 and %2.</source>
        <translation>hay dos columnas llamadas %3: %1 y %2.</translation>
    </message>
    <message>
        <source>no column is named %1.</source>
        <translation>ninguna columna se llama %1.</translation>
    </message>
    <message>
        <source>the table runs across the page. Give %1 a column each.</source>
        <translation>la tabla está dispuesta en horizontal. Da una columna a cada uno de %1.</translation>
    </message>
    <message>
        <source>there are %1 columns. The table needs %2; name them in a header row if there are others.</source>
        <translation>hay %1 columnas. La tabla necesita %2; nómbralas en una fila de cabecera si hay otras.</translation>
    </message>
    <message>
        <source>%1 has no rows of numbers for %2.</source>
        <translation>%1 no tiene filas de números para %2.</translation>
    </message>
    <message>
        <source>the heading &quot;%1&quot; is not understood.</source>
        <translation>no se entiende el encabezado «%1».</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, so it was read in the encoding Windows-1252. If it is in another, such as Windows-1251, save it as UTF-8.</source>
        <translation>%1 no está en UTF-8, así que se leyó con la codificación Windows-1252. Si está en otra, como Windows-1251, guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>%1 has several bodies. The first is taken, whose %2 is %3.</source>
        <translation>%1 tiene varios cuerpos. Se toma el primero, cuyo %2 es %3.</translation>
    </message>
    <message>
        <source>%1 from column %2, &quot;%3&quot;</source>
        <translation>%1 de la columna %2, «%3»</translation>
    </message>
    <message>
        <source>The header of %1 leaves a doubt, so the track takes %2. To settle it, choose the columns, with track_columns.</source>
        <translation>La cabecera de %1 deja dudas, así que el recorrido toma %2. Para aclararlo, elige las columnas con track_columns.</translation>
    </message>
    <message>
        <source>This copy of %1 came inside a figure or a report, and stops at t = %2 s. To go further, choose the original file.</source>
        <translation>Esta copia de %1 venía dentro de una figura o un informe, y termina en t = %2 s. Para seguir más allá, elige el archivo original.</translation>
    </message>
    <message>
        <source>longitude</source>
        <translation>longitud</translation>
    </message>
    <message>
        <source>latitude</source>
        <translation>latitud</translation>
    </message>
    <message>
        <source>choose 3 or 4 columns: those of the time, x, y and perhaps z.</source>
        <translation>elige 3 o 4 columnas: las del tiempo, x, y y quizá z.</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;.</source>
        <translation>no hay ninguna columna «%1».</translation>
    </message>
    <message>
        <source>The columns are numbered 1 to %1.</source>
        <translation>Las columnas se numeran de 1 a %1.</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is chosen twice.</source>
        <translation>la columna «%1» se ha elegido dos veces.</translation>
    </message>
    <message>
        <source>x and y must both be lengths, or else the longitude and the latitude.</source>
        <translation>x e y deben ser ambas distancias, o bien la longitud y la latitud.</translation>
    </message>
    <message>
        <source>the time %1 does not come after the row before, at %2. Times must increase.</source>
        <translation>el tiempo %1 no es posterior al de la fila anterior, %2. Los tiempos deben ser crecientes.</translation>
    </message>
    <message>
        <source>a track may have at most %1 rows.</source>
        <translation>un recorrido puede tener como mucho %1 filas.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number within ±1e12.</source>
        <translation>%1 es «%2», que no es un número comprendido entre ±1e12.</translation>
    </message>
    <message>
        <source>latitude %1 and longitude %2 are not a place in decimal degrees.</source>
        <translation>la latitud %1 y la longitud %2 no son un lugar en grados decimales.</translation>
    </message>
    <message>
        <source>The track goes straight across the rows of %1 that lack a position or a time of their own: %2 of %3.</source>
        <translation>El recorrido cruza en línea recta las filas de %1 sin posición o sin tiempo propio: %2 de %3.</translation>
    </message>
    <message>
        <source>The times of %1 have no unit, and are so large that they are taken as a date in %2.</source>
        <translation>Los tiempos de %1 no tienen unidad, y son tan grandes que se toman como una fecha en %2.</translation>
    </message>
    <message>
        <source>Time is counted from the first position in %1, where the file has t = %2 s.</source>
        <translation>El tiempo se cuenta desde la primera posición de %1, donde el archivo tiene t = %2 s.</translation>
    </message>
    <message>
        <source>Add a scene</source>
        <translation>Añadir una escena</translation>
    </message>
    <message>
        <source>%1 could mean the product %2 %3, or a variable named %4. For the product, write the space. For the variable, give its initial value in the line, as in %4(0) = 1.</source>
        <translation>%1 puede ser el producto %2 %3, o una variable llamada %4. Para el producto, escribe el espacio. Para la variable, da su valor inicial en la línea, como en %4(0) = 1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no derivative, since ^ makes a power. Write the fourth derivative as y&apos;&apos;&apos;&apos;.</source>
        <translation>«%1» no tiene ninguna derivada, porque ^ forma una potencia. Escribe la cuarta derivada como y&apos;&apos;&apos;&apos;.</translation>
    </message>
    <message>
        <source>a power on a function&apos;s name is ambiguous. Write a%1(t) for the inverse of %1, and 1/%1(t) for its reciprocal.</source>
        <translation>una potencia sobre el nombre de una función es ambigua. Escribe a%1(t) para la inversa de %1, y 1/%1(t) para su recíproca.</translation>
    </message>
    <message>
        <source>An impulse is an event that changes the state: give it under events.</source>
        <translation>Un impulso es un evento que cambia el estado: dalo en events.</translation>
    </message>
    <message>
        <source>The student&apos;s copy of the lab&apos;s track or map differs from yours.</source>
        <translation>La copia del recorrido o del mapa que tiene el estudiante difiere de la tuya.</translation>
    </message>
    <message>
        <source>At t = %1 the solution sticks at a jump in its equations, as under dry friction, and no adaptive step can follow it. Smooth the jump, as with tanh(1000 v) for sign(v).</source>
        <translation>En t = %1 la solución se queda pegada a un salto de sus ecuaciones, como con el rozamiento seco, y ningún paso adaptativo puede seguirla. Suaviza el salto, por ejemplo con tanh(1000 v) en lugar de sign(v).</translation>
    </message>
    <message>
        <source>A step went where the equations have no value, as below zero under a square root. A stop formula can end the run before that.</source>
        <translation>Un paso llegó adonde las ecuaciones no tienen valor, como bajo cero dentro de una raíz cuadrada. Una fórmula de parada puede terminar antes la ejecución.</translation>
    </message>
    <message>
        <source>That is too little to explain the run&apos;s error, which reaches %1.</source>
        <translation>Eso es demasiado poco para explicar el error de la ejecución, que llega a %1.</translation>
    </message>
    <message>
        <source>Final %1</source>
        <translation>%1 final</translation>
    </message>
    <message>
        <source>the time &quot;%1&quot; is in a form that is unknown, or can be read in two ways. Write it as 10:02:03 or 2025-03-01 10:02:03.</source>
        <translation>el tiempo «%1» tiene una forma desconocida, o que puede leerse de dos maneras. Escríbelo como 10:02:03 o 2025-03-01 10:02:03.</translation>
    </message>
    <message>
        <source>the date changes to &quot;%1&quot;, which can be read in two ways. Write dates as 2025-03-01.</source>
        <translation>la fecha cambia a «%1», que puede leerse de dos maneras. Escribe las fechas como 2025-03-01.</translation>
    </message>
    <message>
        <source>You can choose the columns yourself, with track_columns.</source>
        <translation>Puedes elegir tú las columnas, con track_columns.</translation>
    </message>
    <message>
        <source>The times of %1 have no unit, and are taken as seconds, so its first rows are %2 s apart. If that is wrong, put the unit in the heading, as in t (us).</source>
        <translation>Los tiempos de %1 no tienen unidad y se toman en segundos, así que sus primeras filas distan %2 s. Si no es así, pon la unidad en el encabezado, como en t (us).</translation>
    </message>
    <message>
        <source>%1 speaks of units above its header. They are not read, so its numbers are taken as seconds and metres. Put any other unit in its heading, as in x (cm).</source>
        <translation>%1 menciona unidades encima de su cabecera. No se leen, así que sus números se toman como segundos y metros. Pon cualquier otra unidad en su encabezado, como en x (cm).</translation>
    </message>
    <message>
        <source>%1 could not be fetched from this site. The link may be wrong, the file may have been taken down, or you may be offline.</source>
        <translation>No se pudo obtener %1 de este sitio. Puede que el enlace esté mal, que el archivo se haya retirado o que no haya conexión.</translation>
    </message>
    <message>
        <source>?open takes a file that lies beside this page or in a folder below it, and &quot;%1&quot; is not one.</source>
        <translation>?open admite un archivo que esté junto a esta página o en una subcarpeta, y «%1» no lo es.</translation>
    </message>
    <message>
        <source>%1 has no scene %2.</source>
        <translation>%1 no tiene una escena %2.</translation>
    </message>
    <message>
        <source>There is unsaved work from an earlier visit. The File menu can recover it.</source>
        <translation>Hay trabajo sin guardar de una visita anterior. Puedes recuperarlo en el menú Archivo.</translation>
    </message>
    <message>
        <source>This browser will not keep your work: its storage is full or turned off. Before you close or reload the page, choose File, then Save.</source>
        <translation>Este navegador no conservará tu trabajo: su almacenamiento está lleno o desactivado. Antes de cerrar o recargar la página, elige Archivo y luego Guardar.</translation>
    </message>
    <message>
        <source>The title of the report or the site.</source>
        <translation>El título del informe o del sitio.</translation>
    </message>
    <message>
        <source>Publish the speaker&apos;s notes too, for anyone to read.</source>
        <translation>Publica también las notas del orador, que cualquiera podrá leer.</translation>
    </message>
    <message>
        <source>Make a course&apos;s folder for any web host: the program, an index, the lectures, and the students&apos; copies of the labs.</source>
        <translation>Crea la carpeta de un curso para cualquier servidor web: el programa, un índice, las clases y las copias para estudiantes de las prácticas.</translation>
    </message>
    <message>
        <source>Wrote the program to %1, with %2</source>
        <translation>Se escribió el programa en %1, con %2</translation>
    </message>
    <message>
        <source>This link is damaged. Part of it may have been cut off when it was copied or sent. Copy all of it again, or ask for it as a file.</source>
        <translation>Este enlace está dañado. Puede que se cortara al copiarlo o enviarlo. Cópialo entero otra vez, o pide el archivo.</translation>
    </message>
    <message>
        <source>This link holds more than the limit of %1 MB.</source>
        <translation>Este enlace contiene más que el límite de %1 MB.</translation>
    </message>
    <message>
        <source>The link would have %1 characters, and the limit is %2. Send the file, or put it on a course&apos;s site with &quot;pursuitlab site&quot;.</source>
        <translation>El enlace tendría %1 caracteres, y el límite es %2. Envía el archivo, o ponlo en el sitio de un curso con «pursuitlab site».</translation>
    </message>
    <message>
        <source>This link has %1 characters, and the limit is %2. Ask for it as a file.</source>
        <translation>Este enlace tiene %1 caracteres, y el límite es %2. Pide el archivo.</translation>
    </message>
    <message>
        <source>A browser cannot make an MP4. Export a GIF, or save the experiment and open it on a desktop.</source>
        <translation>Un navegador no puede crear un MP4. Exporta un GIF, o guarda el experimento y ábrelo en el programa de escritorio.</translation>
    </message>
    <message>
        <source>it is part of a file&apos;s name, so it must be a list or a range, of at most %1 values.</source>
        <translation>forma parte del nombre de un archivo, así que debe ser una lista o un intervalo de %1 valores como máximo.</translation>
    </message>
    <message>
        <source>A browser cannot read %1. Make a plain map of it with &quot;pursuitlab convert&quot;, and use that in its place.</source>
        <translation>Un navegador no puede leer %1. Conviértelo en mapa simple con «pursuitlab convert» y usa ese en su lugar.</translation>
    </message>
    <message>
        <source>%1 names the file %2. To share the lab, put that beside it or in a folder below it.</source>
        <translation>%1 nombra el archivo %2. Para compartir la práctica, ponlo junto a ella o en una subcarpeta.</translation>
    </message>
    <message>
        <source>Two different files would both be %1 on the site. Rename one.</source>
        <translation>Dos archivos distintos se llamarían %1 en el sitio. Cambia el nombre de uno.</translation>
    </message>
    <message>
        <source>About %1 minutes.</source>
        <translation>Unos %1 minutos.</translation>
    </message>
    <message>
        <source>Scenes: %1</source>
        <translation>Escenas: %1</translation>
    </message>
    <message>
        <source>The program for the browser is not in %1. Build it with ./run --web in Pursuit Lab&apos;s source folder.</source>
        <translation>El programa para el navegador no está en %1. Compílalo con ./run --web en la carpeta del código de Pursuit Lab.</translation>
    </message>
    <message>
        <source>%1 lies in the site&apos;s folder, so its solutions and notes would be published. Choose another folder.</source>
        <translation>%1 está en la carpeta del sitio, así que sus soluciones y notas se publicarían. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>%1 was not written by this command, or has been changed since. Move it away, or choose another folder.</source>
        <translation>%1 no fue escrito por esta orden, o se ha cambiado desde entonces. Muévelo, o elige otra carpeta.</translation>
    </message>
    <message>
        <source>Lectures</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimentos</translation>
    </message>
    <message>
        <source>en</source>
        <comment>The code of this translation&apos;s language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>Open the workbench</source>
        <translation>Abrir el entorno de trabajo</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Everything runs in your browser, and your work stays there. After this visit it works offline too.</source>
        <translation>Todo se ejecuta en tu navegador, y tu trabajo se queda en él. Tras esta visita funciona también sin conexión.</translation>
    </message>
    <message>
        <source>%1 cannot be read here. A browser takes files, not folders, of up to %2 MB in all.</source>
        <translation>%1 no se puede leer aquí. Un navegador admite archivos, no carpetas, de hasta %2 MB en total.</translation>
    </message>
    <message>
        <source>This is taking long, and this browser can do nothing else meanwhile. Go on?</source>
        <translation>Esto está tardando, y mientras tanto este navegador no puede hacer nada más. ¿Seguir?</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Sí</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Charts, by touch</source>
        <translation>Gráficas, con los dedos</translation>
    </message>
    <message>
        <source>Two fingers zoom, one pans or turns, and a double tap resets.</source>
        <translation>Dos dedos acercan, uno desplaza o gira, y un doble toque restablece.</translation>
    </message>
    <message>
        <source>The browser did not allow the paste. Press Ctrl+V.</source>
        <translation>El navegador no ha permitido pegar. Pulsa Ctrl+V.</translation>
    </message>
    <message>
        <source>Close the dialog first, and then drop the file again.</source>
        <translation>Cierra primero el diálogo y vuelve a soltar el archivo.</translation>
    </message>
    <message>
        <source>Recover the changes to the scene</source>
        <translation>Recuperar los cambios de la escena</translation>
    </message>
    <message>
        <source>%1 is a zip archive. Unpack it, and open a file from inside it.</source>
        <translation>%1 es un archivo zip. Descomprímelo y abre uno de sus archivos.</translation>
    </message>
    <message>
        <source>With %1 bits no step can meet that tolerance, so it is raised to %2.</source>
        <translation>Con %1 bits ningún paso puede cumplir esa tolerancia, así que se sube a %2.</translation>
    </message>
    <message>
        <source>%1 to %2, chosen as it goes; %3 with equal steps</source>
        <translation>de %1 a %2, elegido sobre la marcha; %3 con pasos iguales</translation>
    </message>
    <message>
        <source>%1 times as long at order %2</source>
        <translation>%1 veces más largo con orden %2</translation>
    </message>
    <message>
        <source>With no past points it starts at its lowest order, and with a short step.</source>
        <translation>Sin puntos anteriores empieza con su orden más bajo y con un paso corto.</translation>
    </message>
    <message>
        <source>The last step&apos;s estimates allowed a step %1. So this one has order %2.</source>
        <translation>Las estimaciones del paso anterior permitían un paso %1. Por eso este tiene orden %2.</translation>
    </message>
    <message>
        <source>It stays at order %1: after a change it waits some steps before the next, to remain stable.</source>
        <translation>Sigue con orden %1: tras un cambio espera unos pasos antes del siguiente, para seguir estable.</translation>
    </message>
    <message>
        <source>After a rejection it goes on at order %1.</source>
        <translation>Tras un rechazo continúa con orden %1.</translation>
    </message>
    <message>
        <source>it moves positions and velocities in turn, so it needs equations of second order, typed as x&apos;&apos; = … or as x&apos; = v and v&apos; = ….</source>
        <translation>mueve por turnos posiciones y velocidades, así que necesita ecuaciones de segundo orden, escritas como x&apos;&apos; = … o como x&apos; = v y v&apos; = ….</translation>
    </message>
    <message>
        <source>it needs forces that do not depend on the velocities, and would have only order 1 here. Use symplectic-euler or rk4.</source>
        <translation>necesita fuerzas que no dependan de las velocidades, y aquí solo tendría orden 1. Usa symplectic-euler o rk4.</translation>
    </message>
    <message>
        <source>it needs one before each drift, and may have one more at the end.</source>
        <translation>hace falta uno antes de cada avance, y puede haber otro al final.</translation>
    </message>
    <message>
        <source>symplectic splitting</source>
        <translation>descomposición simpléctica</translation>
    </message>
    <message>
        <source>Taylor&apos;s method differentiates the equations, so they must be typed. Choose the scenario for your own equations, or another scheme.</source>
        <translation>El método de Taylor deriva las ecuaciones, así que hay que escribirlas. Elige el escenario de tus propias ecuaciones u otro método.</translation>
    </message>
    <message>
        <source>The equations have no derivative here, as a square root has none at zero, so there is no Taylor series. Start a little away from this point, or use another scheme.</source>
        <translation>Las ecuaciones no tienen derivada aquí, como una raíz cuadrada en cero, así que no hay serie de Taylor. Empieza algo apartado de este punto o usa otro método.</translation>
    </message>
    <message>
        <source>The first term, %1, follows the tangent, as Euler&apos;s step does.</source>
        <translation>El primer término, %1, sigue la tangente, como el paso de Euler.</translation>
    </message>
    <message>
        <source>The term %1 bends the polynomial, and moves its end by %2.</source>
        <translation>El término %1 curva el polinomio y mueve su extremo en %2.</translation>
    </message>
    <message>
        <source>Taylor series</source>
        <translation>serie de Taylor</translation>
    </message>
    <message>
        <source>one derivative a step for each order</source>
        <translation>una derivada por paso para cada orden</translation>
    </message>
    <message>
        <source>%1 derivatives a step</source>
        <translation>%1 derivadas por paso</translation>
    </message>
    <message>
        <source>%1 to %2, to suit the tolerance; %1 with equal steps</source>
        <translation>de %1 a %2, según la tolerancia; %1 con pasos iguales</translation>
    </message>
    <message>
        <source>the weight of the next derivative</source>
        <translation>el peso de la derivada siguiente</translation>
    </message>
    <message>
        <source>The trapezoid rule goes part of the way.</source>
        <translation>La regla del trapecio recorre parte del camino.</translation>
    </message>
    <message>
        <source>BDF2 goes the rest of the way.</source>
        <translation>BDF2 recorre el resto del camino.</translation>
    </message>
    <message>
        <source>Table to show</source>
        <translation>Tabla que mostrar</translation>
    </message>
    <message>
        <source>Convergence: the table to show, orders or richardson.</source>
        <translation>Convergencia: la tabla que mostrar, orders o richardson.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Richardson</source>
        <translation>Richardson</translation>
    </message>
    <message>
        <source>Drift of %1</source>
        <translation>Deriva de %1</translation>
    </message>
    <message>
        <source>Change in %1</source>
        <translation>Cambio de %1</translation>
    </message>
    <message>
        <source>No run changes it at all.</source>
        <translation>Ninguna ejecución lo cambia.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>Estimated error</source>
        <translation>Error estimado</translation>
    </message>
    <message>
        <source>True error</source>
        <translation>Error verdadero</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>Extrapolado</translation>
    </message>
    <message>
        <source>Its error</source>
        <translation>Su error</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Dos veces</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Retrato de fases</translation>
    </message>
    <message>
        <source>Direction field</source>
        <translation>Campo de direcciones</translation>
    </message>
    <message>
        <source>Equilibrium</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Eigenvalues</source>
        <translation>Valores propios</translation>
    </message>
    <message>
        <source>The equations depend on t, so the arrows hold only at the start.</source>
        <translation>Las ecuaciones dependen de t, así que las flechas solo valen al principio.</translation>
    </message>
    <message>
        <source>The equation depends on t, so no equilibria are sought.</source>
        <translation>La ecuación depende de t, así que no se buscan equilibrios.</translation>
    </message>
    <message>
        <source>No equilibrium that stands alone was found in this window.</source>
        <translation>No se ha encontrado ningún equilibrio aislado en esta ventana.</translation>
    </message>
    <message>
        <source>window: give its left, right, bottom and top, as in -4, 4, -3, 3.</source>
        <translation>window: da sus bordes izquierdo, derecho, inferior y superior, como en -4, 4, -3, 3.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Field: the part to show; by default that around the solutions.</source>
        <translation>Campo: la parte que mostrar; por defecto, la que rodea las soluciones.</translation>
    </message>
    <message>
        <source>Left, right, bottom, top</source>
        <translation>Izquierda, derecha, abajo, arriba</translation>
    </message>
    <message>
        <source>Click to start a solution here</source>
        <translation>Haz clic para empezar una solución aquí</translation>
    </message>
    <message>
        <source>Start another solution</source>
        <translation>Empezar otra solución</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>The field of slopes</source>
        <translation>El campo de pendientes</translation>
    </message>
    <message>
        <source>Click anywhere to start another solution there. A filled dot attracts, and a hollow one does not.</source>
        <translation>Haz clic en cualquier sitio para empezar ahí otra solución. Un punto relleno atrae, y uno hueco no.</translation>
    </message>
    <message>
        <source>Trial paths of %1</source>
        <translation>Trayectorias de prueba de %1</translation>
    </message>
    <message>
        <source>Trial paths</source>
        <translation>Trayectorias de prueba</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Miss of %1</source>
        <translation>Desvío de %1</translation>
    </message>
    <message>
        <source>Miss against guess</source>
        <translation>Desvío frente a la conjetura</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Desvío</translation>
    </message>
    <message>
        <source>Tries after the scan</source>
        <translation>Intentos tras el barrido</translation>
    </message>
    <message>
        <source>Shoot: the value that a metric is to have. Twice with two --vary.</source>
        <translation>Disparo: el valor que debe tomar una métrica. Dos veces con dos --vary.</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>Click to open the nearest hit</source>
        <translation>Haz clic para abrir el acierto más cercano</translation>
    </message>
    <message>
        <source>Open a hit</source>
        <translation>Abrir un acierto</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Método de disparo</translation>
    </message>
    <message>
        <source>Type a target, such as final.y = 0 or t = 1.4. Each diamond is a guess that hits it.</source>
        <translation>Escribe un objetivo, como final.y = 0 o t = 1.4. Cada rombo es una conjetura que acierta.</translation>
    </message>
    <message>
        <source>Sweep, optimize and shoot: what to vary. Twice for a map; add :log for even ratios.</source>
        <translation>Barrido, óptimo y disparo: qué variar. Dos veces para un mapa; añade :log para razones iguales.</translation>
    </message>
    <message>
        <source>it must be a whole number from %1 to %2.</source>
        <translation>debe ser un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Whether a scheme that can choose its own steps does so. If not, it takes equal ones.</source>
        <translation>Si un método que puede elegir sus pasos lo hace. Si no, da pasos iguales.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>The bits to which each state, stage and slope is rounded. Single precision has 24.</source>
        <translation>Los bits a los que se redondea cada estado, etapa y pendiente. La precisión simple tiene 24.</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>bits</translation>
    </message>
    <message>
        <source>stable for hω &lt; %1 on x″ = −ω²x</source>
        <translation>estable para hω &lt; %1 en x″ = −ω²x</translation>
    </message>
    <message>
        <source>The errors are down at the rounding of %1 bits, where more steps only add more of it.</source>
        <translation>Los errores han bajado al redondeo de %1 bits, donde más pasos solo añaden más redondeo.</translation>
    </message>
    <message>
        <source>At %1 = %2 the miss changes sign by a jump, so there is no hit there.</source>
        <translation>En %1 = %2 el desvío cambia de signo con un salto, así que ahí no hay acierto.</translation>
    </message>
    <message>
        <source>The target is hit over a whole stretch, of which only the start is listed.</source>
        <translation>El objetivo se alcanza en todo un tramo, del que solo se da el comienzo.</translation>
    </message>
    <message>
        <source>Nothing in this range hits the target.</source>
        <translation>Nada en este intervalo acierta el objetivo.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3.</source>
        <translation>%1 va de %2 a %3.</translation>
    </message>
    <message>
        <source>hit: give METRIC=VALUE, as in final.y=0, or two of them.</source>
        <translation>hit: da METRIC=VALUE, como en final.y=0, o dos de ellos.</translation>
    </message>
    <message>
        <source>hit: give two different metrics.</source>
        <translation>hit: da dos métricas distintas.</translation>
    </message>
    <message>
        <source>hit: shooting needs as many targets as settings to vary, which is one or two.</source>
        <translation>hit: el disparo necesita tantos objetivos como ajustes que variar, es decir, uno o dos.</translation>
    </message>
    <message>
        <source>vary: shooting needs a range of a setting that is not a whole number.</source>
        <translation>vary: el disparo necesita un intervalo de un ajuste que no sea un número entero.</translation>
    </message>
    <message>
        <source>Degenerate: the eigenvalues do not decide</source>
        <translation>Degenerado: los valores propios no deciden</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Estable</translation>
    </message>
    <message>
        <source>Unstable</source>
        <translation>Inestable</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Stable spiral</source>
        <translation>Foco estable</translation>
    </message>
    <message>
        <source>Unstable spiral</source>
        <translation>Foco inestable</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>Punto de silla</translation>
    </message>
    <message>
        <source>Stable node</source>
        <translation>Nodo estable</translation>
    </message>
    <message>
        <source>Unstable node</source>
        <translation>Nodo inestable</translation>
    </message>
    <message>
        <source>A field can be drawn for one or two variables, and these equations have %1.</source>
        <translation>Se puede dibujar un campo para una o dos variables, y estas ecuaciones tienen %1.</translation>
    </message>
    <message>
        <source>This run chooses its order. The region and the growth are those of order %1, so they do not judge it.</source>
        <translation>Esta ejecución elige su orden. La región y el crecimiento son los del orden %1, así que no sirven para juzgarla.</translation>
    </message>
    <message>
        <source>The tolerance calls for order %1: about two terms for each digit.</source>
        <translation>La tolerancia pide orden %1: más o menos dos términos por cifra.</translation>
    </message>
    <message>
        <source>Identify: what a program printed, with the time and the variables.</source>
        <translation>Identify: lo que imprimió un programa, con el tiempo y las variables.</translation>
    </message>
    <message>
        <source>Name the scheme and the mistake of a program, from the table that it printed.</source>
        <translation>Nombrar el método y el fallo de un programa a partir de la tabla que imprimió.</translation>
    </message>
    <message>
        <source>This scenario is a search. Choose the problem that your program solves first.</source>
        <translation>Este escenario es una búsqueda. Elige primero el problema que resuelve tu programa.</translation>
    </message>
    <message>
        <source>Take a program&apos;s table</source>
        <translation>Tomar la tabla de un programa</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>El texto pegado</translation>
    </message>
    <message>
        <source>a first stage that is explicit is the slope at the start, so its time must be 0.</source>
        <translation>una primera etapa explícita es la pendiente al inicio, así que su tiempo debe ser 0.</translation>
    </message>
    <message>
        <source>Stage %1 forgets to advance the time: its point lies %2 h ahead, but it takes the slope at t + %3 h.</source>
        <translation>La etapa %1 olvida avanzar el tiempo: su punto está %2 h por delante, pero toma la pendiente en t + %3 h.</translation>
    </message>
    <message>
        <source>The time of stage %1 does not match its point: that lies %2 h ahead, but it takes the slope at t + %3 h.</source>
        <translation>El tiempo de la etapa %1 no corresponde a su punto: este está %2 h por delante, pero toma la pendiente en t + %3 h.</translation>
    </message>
    <message>
        <source>f takes a time and a point, as in f(t, y).</source>
        <translation>f recibe un tiempo y un punto, como en f(t, y).</translation>
    </message>
    <message>
        <source>It works out %1, where %2 has %3.</source>
        <translation>Calcula %1, donde %2 tiene %3.</translation>
    </message>
    <message>
        <source>Each variable is stepped alone, with the others held still. Every stage must move all of them.</source>
        <translation>Cada variable avanza sola, con las demás quietas. Cada etapa debe moverlas todas.</translation>
    </message>
    <message>
        <source>Each stage starts from the point of the stage before. All of them must start from y.</source>
        <translation>Cada etapa parte del punto de la anterior. Todas deben partir de y.</translation>
    </message>
    <message>
        <source>The time is advanced before the step, so every slope is taken one step late. Add h to t afterwards.</source>
        <translation>El tiempo se avanza antes del paso, así que cada pendiente se toma un paso tarde. Suma h a t después.</translation>
    </message>
    <message>
        <source>A stage is taken at the wrong place.</source>
        <translation>Una etapa se toma en el lugar equivocado.</translation>
    </message>
    <message>
        <source>%1 is overwritten before the slope of %2 is taken, so that slope sees the new value. Work out all the slopes first, and only then update the variables.</source>
        <translation>%1 se sobrescribe antes de tomar la pendiente de %2, así que esa pendiente ve el valor nuevo. Calcula primero todas las pendientes, y solo entonces actualiza las variables.</translation>
    </message>
    <message>
        <source>The time that goes into f never moves on from the start.</source>
        <translation>El tiempo que entra en f nunca pasa del inicial.</translation>
    </message>
    <message>
        <source>A stage forgets to advance the time, and takes its slope at t.</source>
        <translation>Una etapa olvida avanzar el tiempo y toma su pendiente en t.</translation>
    </message>
    <message>
        <source>The new point is added up with the wrong weights.</source>
        <translation>El punto nuevo se suma con pesos equivocados.</translation>
    </message>
    <message>
        <source>Each state is printed against the time before it. Advance t before you print, or print before you step.</source>
        <translation>Cada estado se imprime junto al tiempo anterior. Avanza t antes de imprimir, o imprime antes de dar el paso.</translation>
    </message>
    <message>
        <source>Each state is printed against the time after it. Print t before you advance it.</source>
        <translation>Cada estado se imprime junto al tiempo siguiente. Imprime t antes de avanzarlo.</translation>
    </message>
    <message>
        <source>The table does not start from the problem&apos;s initial values.</source>
        <translation>La tabla no parte de los valores iniciales del problema.</translation>
    </message>
    <message>
        <source>The first row does not follow from the problem&apos;s initial values.</source>
        <translation>La primera fila no se sigue de los valores iniciales del problema.</translation>
    </message>
    <message>
        <source>steps of several lengths</source>
        <translation>pasos de varias longitudes</translation>
    </message>
    <message>
        <source>%1, printed once in %2 steps</source>
        <translation>%1, impreso una vez cada %2 pasos</translation>
    </message>
    <message>
        <source>No known scheme gives this table, even with one of the usual slips. Check that the program has the same equations and constants as the experiment.</source>
        <translation>Ningún método conocido da esta tabla, ni siquiera con uno de los deslices habituales. Comprueba que el programa tiene las mismas ecuaciones y constantes que el experimento.</translation>
    </message>
    <message>
        <source>The table is very nearly that of %1 with %2, but not to the last digit. A rounded constant or an iteration that stops early would do that, and so might a slip.</source>
        <translation>La tabla es casi la de %1 con %2, pero no hasta la última cifra. Eso lo causaría una constante redondeada o una iteración que para pronto, y quizá también un desliz.</translation>
    </message>
    <message>
        <source>The program seems meant to run %1 with %2.</source>
        <translation>Parece que el programa quiere ejecutar %1 con %2.</translation>
    </message>
    <message>
        <source>The table agrees with %1 with %2, as far as its digits go.</source>
        <translation>La tabla concuerda con %1 con %2, hasta donde llegan sus cifras.</translation>
    </message>
    <message>
        <source>The program runs %1 with %2. Its steps agree to the last printed digit.</source>
        <translation>El programa ejecuta %1 con %2. Sus pasos coinciden hasta la última cifra impresa.</translation>
    </message>
    <message>
        <source>The first row that goes wrong is row %1, at %2. It has %3 = %4,</source>
        <translation>La primera fila que falla es la %1, en %2. Tiene %3 = %4,</translation>
    </message>
    <message>
        <source>where the problem starts from %1.</source>
        <translation>cuando el problema parte de %1.</translation>
    </message>
    <message>
        <source>where %1 from the row before gives %2.</source>
        <translation>cuando %1 desde la fila anterior da %2.</translation>
    </message>
    <message>
        <source>where %1 from the start gives %2.</source>
        <translation>cuando %1 desde el inicio da %2.</translation>
    </message>
    <message>
        <source>%1 with another slip</source>
        <translation>%1 con otro desliz</translation>
    </message>
    <message>
        <source>Print at least %1 significant digits, at every step.</source>
        <translation>Imprime al menos %1 cifras significativas, en cada paso.</translation>
    </message>
    <message>
        <source>These digits cannot tell it from %1.</source>
        <translation>Estas cifras no permiten distinguirlo de %1.</translation>
    </message>
    <message>
        <source>A small slip could hide below these digits.</source>
        <translation>Un desliz pequeño podría esconderse tras estas cifras.</translation>
    </message>
    <message>
        <source>These digits cannot tell it from a slip very like it.</source>
        <translation>Estas cifras no permiten distinguirlo de un desliz muy parecido.</translation>
    </message>
    <message>
        <source>More digits cannot tell it from %1. Take longer steps, or equations that are not linear and have t in them.</source>
        <translation>Más cifras no permiten distinguirlo de %1. Usa pasos más largos, o ecuaciones no lineales que contengan t.</translation>
    </message>
    <message>
        <source>Its first steps are those of %1, which is too rough a start: the run loses order.</source>
        <translation>Sus primeros pasos son los de %1, un arranque demasiado tosco: la ejecución pierde orden.</translation>
    </message>
    <message>
        <source>Its first steps are those of %1.</source>
        <translation>Sus primeros pasos son los de %1.</translation>
    </message>
    <message>
        <source>Euler&apos;s scheme gives the same if the velocities are overwritten before the positions move.</source>
        <translation>El método de Euler da lo mismo si las velocidades se sobrescriben antes de mover las posiciones.</translation>
    </message>
    <message>
        <source>These equations have no t in them, so a stage with the wrong time would not show.</source>
        <translation>Estas ecuaciones no contienen t, así que una etapa con el tiempo equivocado no se notaría.</translation>
    </message>
    <message>
        <source>Its numbers have single precision, which is about seven digits.</source>
        <translation>Sus números tienen precisión simple, que son unas siete cifras.</translation>
    </message>
    <message>
        <source>The table has no column for %1, so it was followed from the start, and not row by row.</source>
        <translation>La tabla no tiene columna para %1, así que se siguió desde el inicio y no fila a fila.</translation>
    </message>
    <message>
        <source>Its largest error is %1.</source>
        <translation>Su error máximo es %1.</translation>
    </message>
    <message>
        <source>No column of the table can be the time, which starts at %1 and moves on in every row. Print it with enough digits to show that.</source>
        <translation>Ninguna columna de la tabla puede ser el tiempo, que empieza en %1 y avanza en cada fila. Imprímelo con cifras suficientes para que se vea.</translation>
    </message>
    <message>
        <source>The rows after the event at %1 are left out.</source>
        <translation>Se omiten las filas posteriores al evento en %1.</translation>
    </message>
    <message>
        <source>The table needs at least two rows before the event at %1.</source>
        <translation>La tabla necesita al menos dos filas antes del evento en %1.</translation>
    </message>
    <message>
        <source>The table has a time, but no column with a program&apos;s values.</source>
        <translation>La tabla tiene un tiempo, pero ninguna columna con los valores de un programa.</translation>
    </message>
    <message>
        <source>A program can be identified for at most %1 variables, from at most %2 columns.</source>
        <translation>Un programa se puede identificar con un máximo de %1 variables y de %2 columnas.</translation>
    </message>
    <message>
        <source>The time stops or goes back after row %1, so the later rows are left out.</source>
        <translation>El tiempo se detiene o retrocede tras la fila %1, así que se omiten las filas posteriores.</translation>
    </message>
    <message>
        <source>Ralston&apos;s scheme of order 2</source>
        <translation>el método de Ralston de orden 2</translation>
    </message>
    <message>
        <source>Kutta&apos;s scheme of order 3</source>
        <translation>el método de Kutta de orden 3</translation>
    </message>
    <message>
        <source>Heun&apos;s scheme of order 3</source>
        <translation>el método de Heun de orden 3</translation>
    </message>
    <message>
        <source>Nyström&apos;s scheme of order 3</source>
        <translation>el método de Nyström de orden 3</translation>
    </message>
    <message>
        <source>Shu and Osher&apos;s scheme of order 3</source>
        <translation>el método de Shu y Osher de orden 3</translation>
    </message>
    <message>
        <source>Kutta&apos;s 3/8 rule</source>
        <translation>la regla 3/8 de Kutta</translation>
    </message>
    <message>
        <source>the implicit midpoint rule</source>
        <translation>la regla implícita del punto medio</translation>
    </message>
    <message>
        <source>an Adams pair of order 2</source>
        <translation>un par de Adams de orden 2</translation>
    </message>
    <message>
        <source>an Adams pair of order 3</source>
        <translation>un par de Adams de orden 3</translation>
    </message>
    <message>
        <source>the other formula of %1</source>
        <translation>la otra fórmula de %1</translation>
    </message>
    <message>
        <source>No explicit Runge–Kutta scheme is loaded.</source>
        <translation>No hay cargado ningún método de Runge–Kutta explícito.</translation>
    </message>
    <message>
        <source>a table that ends with the row %1</source>
        <translation>una tabla que termina con la fila %1</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>My scheme</source>
        <translation>Mi método</translation>
    </message>
    <message>
        <source>The task asks for %1 with h = %2.</source>
        <translation>La tarea pide %1 con h = %2.</translation>
    </message>
    <message>
        <source>The table stops at %1, and must go on to %2.</source>
        <translation>La tabla se detiene en %1 y debe llegar hasta %2.</translation>
    </message>
    <message>
        <source>this kind of task needs equations, and the scenario is a search.</source>
        <translation>este tipo de tarea necesita ecuaciones, y el escenario es una búsqueda.</translation>
    </message>
    <message>
        <source>The program over the reference</source>
        <translation>El programa sobre la referencia</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Error of the program</source>
        <translation>Error del programa</translation>
    </message>
    <message>
        <source>No row has an error that can be drawn.</source>
        <translation>Ninguna fila tiene un error que se pueda dibujar.</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Impreso</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Debería ser</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Print the time and the variables in each step of your own program, and paste or drop the output here.</source>
        <translation>Imprime el tiempo y las variables en cada paso de tu programa, y pega o suelta aquí la salida.</translation>
    </message>
    <message>
        <source>There is no program&apos;s table. Name its file with --data.</source>
        <translation>No hay tabla de un programa. Indica su archivo con --data.</translation>
    </message>
    <message>
        <source>Paste what your program printed</source>
        <translation>Pega lo que imprimió tu programa</translation>
    </message>
    <message>
        <source>A program&apos;s table</source>
        <translation>La tabla de un programa</translation>
    </message>
    <message>
        <source>Paste or drop the output of your own program. Only its numbers are read, and no code is run.</source>
        <translation>Pega o suelta la salida de tu programa. Solo se leen sus números, y no se ejecuta ningún código.</translation>
    </message>
    <message>
        <source>a scheme has just one of these: a step, a [runge_kutta] table, or a [multistep] table with an optional [predictor].</source>
        <translation>un método tiene solo una de estas cosas: un step, una tabla [runge_kutta] o una tabla [multistep] con un [predictor] opcional.</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Etapa %1</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>Predictor</translation>
    </message>
    <message>
        <source>Corrector</source>
        <translation>Corrector</translation>
    </message>
    <message>
        <source>It has order %1.</source>
        <translation>Tiene orden %1.</translation>
    </message>
    <message>
        <source>It has order %1: %2.</source>
        <translation>Tiene orden %1: %2.</translation>
    </message>
    <message>
        <source>this row has %1 numbers, where the others have %2.</source>
        <translation>esta fila tiene %1 números, y las demás %2.</translation>
    </message>
    <message>
        <source>%1 is too long: a program&apos;s table may have at most %2 characters. Print only every tenth or hundredth step.</source>
        <translation>%1: demasiado largo. La tabla de un programa puede tener como máximo %2 caracteres. Imprime solo uno de cada diez o cien pasos.</translation>
    </message>
    <message>
        <source>%1 has a value already. Give this one a name of its own.</source>
        <translation>%1 ya tiene un valor. Dale a este un nombre propio.</translation>
    </message>
    <message>
        <source>no line gives the new point. Call it y_next, or y[n+1].</source>
        <translation>ninguna línea da el punto nuevo. Llámalo y_next o y[n+1].</translation>
    </message>
    <message>
        <source>this cannot be solved for the new point.</source>
        <translation>de aquí no se puede despejar el punto nuevo.</translation>
    </message>
    <message>
        <source>%1 depends on itself. It may do so only inside f.</source>
        <translation>%1 depende de sí mismo. Eso solo puede ocurrir dentro de f.</translation>
    </message>
    <message>
        <source>t, y, h and f are given, and cannot be changed. Call the new point y_next.</source>
        <translation>t, y, h y f vienen dados y no se pueden cambiar. Llama y_next al punto nuevo.</translation>
    </message>
    <message>
        <source>a step may use f at most %1 times.</source>
        <translation>un paso puede usar f como máximo %1 veces.</translation>
    </message>
    <message>
        <source>%1 lies beyond the new point, or more than %2 steps back.</source>
        <translation>%1 queda más allá del punto nuevo, o más de %2 pasos atrás.</translation>
    </message>
    <message>
        <source>%1 is not linear. A step may only add up y and the slopes, each times a number and h.</source>
        <translation>%1 no es lineal. Un paso solo puede sumar y con las pendientes, cada una por un número y por h.</translation>
    </message>
    <message>
        <source>only a Runge–Kutta scheme can estimate its error.</source>
        <translation>solo un método de Runge–Kutta puede estimar su error.</translation>
    </message>
    <message>
        <source>a prediction can use only past points and slopes.</source>
        <translation>una predicción solo puede usar puntos y pendientes anteriores.</translation>
    </message>
    <message>
        <source>%1 does not fit a multistep formula. That takes its slopes at past points, each at its own time, and one at t + h.</source>
        <translation>%1 no encaja en una fórmula multipaso. Esta toma sus pendientes en puntos anteriores, cada una en su tiempo, y una en t + h.</translation>
    </message>
    <message>
        <source>only Hamming&apos;s form can use the step before: M = P - m*(P[n] - C[n]), where the new point is a blend of P and C.</source>
        <translation>solo la forma de Hamming puede usar el paso anterior: M = P - m*(P[n] - C[n]), donde el punto nuevo es una mezcla de P y C.</translation>
    </message>
    <message>
        <source>line %1 of the step: %2</source>
        <translation>línea %1 del paso: %2</translation>
    </message>
    <message>
        <source>a step may have at most %1 lines and %2 characters.</source>
        <translation>un paso puede tener como máximo %1 líneas y %2 caracteres.</translation>
    </message>
    <message>
        <source>each line has one &quot;=&quot;, as in k1 = f(t, y).</source>
        <translation>cada línea tiene un «=», como en k1 = f(t, y).</translation>
    </message>
    <message>
        <source>y has the weight %1 here, where it needs %2.</source>
        <translation>aquí y tiene el peso %1, y necesita %2.</translation>
    </message>
    <message>
        <source>the slope %1 lacks its factor h.</source>
        <translation>a la pendiente %1 le falta su factor h.</translation>
    </message>
    <message>
        <source>the slope %1 is multiplied by h more than once.</source>
        <translation>la pendiente %1 se multiplica por h más de una vez.</translation>
    </message>
    <message>
        <source>a point is a sum of y and of h times slopes, but this one also has a term in %1 alone.</source>
        <translation>un punto es una suma de y y de h por pendientes, pero este tiene además un término solo en %1.</translation>
    </message>
    <message>
        <source>in %1 the time comes first, and is t plus a number times h.</source>
        <translation>en %1 el tiempo va primero, y es t más un número por h.</translation>
    </message>
    <message>
        <source>a step must have fewer than %1 stages.</source>
        <translation>un paso debe tener menos de %1 etapas.</translation>
    </message>
    <message>
        <source>If you meant another scheme, check the times at which it takes its slopes. Here a wrong time gives these very numbers.</source>
        <translation>Si querías otro método, comprueba los tiempos en que toma sus pendientes. Aquí un tiempo equivocado da justo estos números.</translation>
    </message>
    <message>
        <source>Another slip gives the same numbers on these equations, so check the other lines too.</source>
        <translation>Otro desliz da los mismos números en estas ecuaciones, así que revisa también las demás líneas.</translation>
    </message>
    <message>
        <source>Milne&apos;s predictor alone</source>
        <translation>el predictor de Milne solo</translation>
    </message>
    <message>
        <source>Milne&apos;s corrector, iterated</source>
        <translation>el corrector de Milne, iterado</translation>
    </message>
    <message>
        <source>Milne&apos;s scheme with a modifier</source>
        <translation>el método de Milne con modificador</translation>
    </message>
    <message>
        <source>an implicit Adams–Moulton scheme</source>
        <translation>un método implícito de Adams–Moulton</translation>
    </message>
    <message>
        <source>the trapezoid rule, iterated %1 times</source>
        <translation>la regla del trapecio, iterada %1 veces</translation>
    </message>
    <message>
        <source>backward Euler, iterated %1 times</source>
        <translation>Euler implícito, iterado %1 veces</translation>
    </message>
    <message>
        <source>Write a figure (.pdf .svg .png .tex), an animation (.gif .mp4), data (.csv .geojson) or the experiment (.toml).</source>
        <translation>Escribir una figura (.pdf .svg .png .tex), una animación (.gif .mp4), datos (.csv .geojson) o el experimento (.toml).</translation>
    </message>
    <message>
        <source>GeoJSON needs a scenario that has a map.</source>
        <translation>GeoJSON necesita un escenario que tenga mapa.</translation>
    </message>
    <message>
        <source>The runs&apos; maps have different coordinate systems. Hide all but those of one.</source>
        <translation>Los mapas de las ejecuciones tienen sistemas de coordenadas distintos. Oculta todas salvo las de uno.</translation>
    </message>
    <message>
        <source>The map names no coordinate system, so the file does not either. Give both the same one in your GIS.</source>
        <translation>El mapa no indica sistema de coordenadas, así que el archivo tampoco. Dales el mismo a ambos en tu SIG.</translation>
    </message>
    <message>
        <source>The map does not say where it is, so the coordinates are metres from its south-west corner.</source>
        <translation>El mapa no dice dónde está, así que las coordenadas son metros desde su esquina suroeste.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Guiar a la presa</translation>
    </message>
    <message>
        <source>After Run!, the prey heads for the pointer, or follows the arrow keys. Esc stops.</source>
        <translation>Tras «¡Corre!», la presa va hacia el puntero o sigue las flechas. Esc detiene.</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Nobody is here yet. Add an agent with the tools above.</source>
        <translation>Aquí aún no hay nadie. Añade un agente con las herramientas de arriba.</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Easting</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitud</translation>
    </message>
    <message>
        <source>Northing</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>%1: name an entry and one of its fields, as in %2.NAME.%3.</source>
        <translation>%1: indica una entrada y uno de sus campos, como en %2.NOMBRE.%3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use up to 40 letters, digits and underscores.</source>
        <translation>«%1» no puede ser un nombre. Usa hasta 40 letras, cifras y guiones bajos.</translation>
    </message>
    <message>
        <source>there is no entry &quot;%1&quot;.</source>
        <translation>no hay ninguna entrada «%1».</translation>
    </message>
    <message>
        <source>the best straight heading, %1, lasts %2</source>
        <translation>el mejor rumbo recto, %1, dura %2</translation>
    </message>
    <message>
        <source>a straight run at %1 escapes</source>
        <translation>una carrera recta a %1 escapa</translation>
    </message>
    <message>
        <source>%1: only a sweep can vary one coordinate. Set the whole of %2.</source>
        <translation>%1: solo un barrido puede variar una coordenada. Asigna %2 entero.</translation>
    </message>
    <message>
        <source>Your gradebook, as it was exported. The output is then that, filled in.</source>
        <translation>Tu libro de calificaciones, tal como se exportó. La salida es ese libro, rellenado.</translation>
    </message>
    <message>
        <source>The gradebook&apos;s column for the marks, if several could be meant.</source>
        <translation>La columna del libro para las notas, si valen varias.</translation>
    </message>
    <message>
        <source>Also pack the feedback as the course system takes it back.</source>
        <translation>Empaquetar además los comentarios como los acepta el campus virtual.</translation>
    </message>
    <message>
        <source>Mark one student&apos;s folder, and write Gradescope&apos;s results.json.</source>
        <translation>Calificar la carpeta de un estudiante y escribir el results.json de Gradescope.</translation>
    </message>
    <message>
        <source>Write Gradescope&apos;s autograder for the lab.</source>
        <translation>Escribir el corrector automático de Gradescope para la práctica.</translation>
    </message>
    <message>
        <source>List the bundled labs, which are for practice.</source>
        <translation>Listar las prácticas incluidas, que son de entrenamiento.</translation>
    </message>
    <message>
        <source>Write your own copy of a lab, for marks: with new numbers, and answers that stay with you.</source>
        <translation>Escribir tu propia copia evaluable de una práctica: con números nuevos y respuestas que solo tienes tú.</translation>
    </message>
    <message>
        <source>Mark a folder or a course system&apos;s zip, and write a table of marks or fill in a gradebook.</source>
        <translation>Calificar una carpeta o el zip de un campus virtual, y escribir una tabla de notas o rellenar un libro de calificaciones.</translation>
    </message>
    <message>
        <source>--gradescope marks one student, so it takes no gradebook, column or feedback zip.</source>
        <translation>--gradescope califica a un solo estudiante, así que no admite libro, columna ni zip de comentarios.</translation>
    </message>
    <message>
        <source>Practice lab</source>
        <translation>Práctica de entrenamiento</translation>
    </message>
    <message>
        <source>This lab is for marks. Your answers are recorded, and judged only in marking.</source>
        <translation>Esta práctica es evaluable. Tus respuestas se registran y solo se juzgan al calificar.</translation>
    </message>
    <message>
        <source>This is a practice lab: you can check your answers as you go.</source>
        <translation>Esta práctica es de entrenamiento: puedes comprobar tus respuestas sobre la marcha.</translation>
    </message>
    <message>
        <source>%1 is a student&apos;s lab report. It can be marked, but not opened as an experiment.</source>
        <translation>%1 es el informe de un estudiante. Se puede calificar, pero no abrir como experimento.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a zip: %2.</source>
        <translation>%1 no se puede leer como zip: %2.</translation>
    </message>
    <message>
        <source>it is empty or damaged</source>
        <translation>está vacío o dañado</translation>
    </message>
    <message>
        <source>%1 is damaged in its zip.</source>
        <translation>%1 está dañado dentro de su zip.</translation>
    </message>
    <message>
        <source>Ask for their file for &quot;%1&quot;.</source>
        <translation>Pide su archivo de «%1».</translation>
    </message>
    <message>
        <source>It has no answers, so it gets 0.</source>
        <translation>No tiene respuestas, así que obtiene 0.</translation>
    </message>
    <message>
        <source>Ask whether they have a later file.</source>
        <translation>Pregunta si tiene un archivo posterior.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Then right</source>
        <translation>Luego acertaron</translation>
    </message>
    <message>
        <source>Students with a mark: %1 of %2.</source>
        <translation>Estudiantes con nota: %1 de %2.</translation>
    </message>
    <message>
        <source>Waiting for you to mark their free text: %1.</source>
        <translation>Esperan a que califiques su texto libre: %1.</translation>
    </message>
    <message>
        <source>They handed in, but the download has no file of theirs.</source>
        <translation>Entregó, pero la descarga no tiene ningún archivo suyo.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>No se puede escribir %1.</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files.</source>
        <translation>%1 supera el límite de %2 archivos.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MB.</source>
        <translation>%1 supera, descomprimido, el límite de %2 MB.</translation>
    </message>
    <message>
        <source>%1 may be the student&apos;s report, but it has no submission inside.</source>
        <translation>%1 puede ser el informe del estudiante, pero no lleva dentro la entrega.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s document, not a submission.</source>
        <translation>%1 es un documento de otro programa, no una entrega.</translation>
    </message>
    <message>
        <source>This computer may not read %1.</source>
        <translation>Este equipo no tiene permiso para leer %1.</translation>
    </message>
    <message>
        <source>%1 is nested deeper than the limit of %2 zips.</source>
        <translation>%1 está anidado más allá del límite de %2 zips.</translation>
    </message>
    <message>
        <source>Ask for the .toml file that &quot;Save the file to hand in&quot; makes, on the last page of the lab.</source>
        <translation>Pide el archivo .toml que crea «Guardar archivo de entrega», en la última página de la práctica.</translation>
    </message>
    <message>
        <source>%1: there is no such folder or zip.</source>
        <translation>%1: no existe esa carpeta o zip.</translation>
    </message>
    <message>
        <source>Your instructor writes: %1</source>
        <translation>Tu docente escribe: %1</translation>
    </message>
    <message>
        <source>What to teach again</source>
        <translation>Qué repasar</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>El grupo</translation>
    </message>
    <message>
        <source>%1 cannot be moved to %2.</source>
        <translation>No se puede mover %1 a %2.</translation>
    </message>
    <message>
        <source>Pages of an earlier marking were moved to %1: %2.</source>
        <translation>Páginas de una calificación anterior movidas a %1: %2.</translation>
    </message>
    <message>
        <source>What you handed in could not be marked as this lab. Open the lab, press &quot;Save the file to hand in&quot; on its last page, and hand in that .toml file.</source>
        <translation>Lo que entregaste no se pudo calificar como esta práctica. Abre la práctica, pulsa «Guardar archivo de entrega» en su última página y entrega ese archivo .toml.</translation>
    </message>
    <message>
        <source>%1 holds other files than feedback, so it is not replaced. Choose another name.</source>
        <translation>%1 contiene algo más que comentarios, así que no se reemplaza. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 has no file in %2, so send them %3 yourself.</source>
        <translation>%1 no tiene archivo en %2, así que envíale %3 tú.</translation>
    </message>
    <message>
        <source>%1 is not a table with a line of titles.</source>
        <translation>%1 no es una tabla con una línea de títulos.</translation>
    </message>
    <message>
        <source>%1 has no column for the marks. Add the assignment, and export it again.</source>
        <translation>%1 no tiene columna para las notas. Añade la tarea y expórtalo de nuevo.</translation>
    </message>
    <message>
        <source>%1: say which column gets the marks (on the command line, with --column).</source>
        <translation>%1: indica qué columna recibe las notas (en la línea de órdenes, con --column).</translation>
    </message>
    <message>
        <source>%1 has no one column of marks called &quot;%2&quot;.</source>
        <translation>%1 no tiene una única columna de notas llamada «%2».</translation>
    </message>
    <message>
        <source>The lab is out of %1 and the column &quot;%2&quot; is out of %3, so the marks are scaled to it.</source>
        <translation>La práctica es sobre %1 y la columna «%2» es sobre %3, así que las notas se escalan.</translation>
    </message>
    <message>
        <source>%1 is excused in the gradebook, and stays so. Marking gives %2.</source>
        <translation>%1 figura como exento en el libro, y sigue así. La calificación da %2.</translation>
    </message>
    <message>
        <source>%1 had %2 in the gradebook, and now has %3.</source>
        <translation>%1 tenía %2 en el libro, y ahora tiene %3.</translation>
    </message>
    <message>
        <source>%1 grades on a scale of words. Set the assignment&apos;s grade to points.</source>
        <translation>%1 califica con una escala de palabras. Configura la tarea con puntos.</translation>
    </message>
    <message>
        <source>%1 is not a gradebook of Moodle, Canvas or Blackboard, and none of its columns has the students&apos; ids.</source>
        <translation>%1 no es un libro de Moodle, Canvas ni Blackboard, y ninguna columna tiene los ID de los estudiantes.</translation>
    </message>
    <message>
        <source>%1 is not a table of marks that this program wrote, so it is not replaced. Choose another name. If it is your gradebook, name it as that (on the command line, with --gradebook).</source>
        <translation>%1 no es una tabla de notas escrita por este programa, así que no se reemplaza. Elige otro nombre. Si es tu libro de calificaciones, indícalo como tal (en la línea de órdenes, con --gradebook).</translation>
    </message>
    <message>
        <source>%1 is another sheet than the gradebook %2, so it is not replaced. Choose another name.</source>
        <translation>%1 es una hoja distinta del libro %2, así que no se reemplaza. Elige otro nombre.</translation>
    </message>
    <message>
        <source>A column needs a gradebook.</source>
        <translation>Una columna necesita un libro de calificaciones.</translation>
    </message>
    <message>
        <source>%1 has no files.</source>
        <translation>%1 no tiene archivos.</translation>
    </message>
    <message>
        <source>%1 was read, with the student id &quot;%2&quot;.</source>
        <translation>Se leyó %1, con el ID de estudiante «%2».</translation>
    </message>
    <message>
        <source>That is not an id that Gradescope has for you. It is marked by the numbers of that id.</source>
        <translation>Gradescope no tiene ese ID para ti. Se califica con los números de ese ID.</translation>
    </message>
    <message>
        <source>%1 has other files in it. Name a new folder.</source>
        <translation>%1 contiene otros archivos. Indica una carpeta nueva.</translation>
    </message>
    <message>
        <source>%1 is there already, and a variant never replaces a file. Choose another name.</source>
        <translation>%1 ya existe, y una variante nunca reemplaza un archivo. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 reads files beside it, so its variant must be in the same folder.</source>
        <translation>%1 lee archivos que están a su lado, así que su variante debe estar en la misma carpeta.</translation>
    </message>
    <message>
        <source>The gradebook has no row for %1.</source>
        <translation>El libro no tiene fila para %1.</translation>
    </message>
    <message>
        <source>The download calls number %1 &quot;%2&quot;, and the gradebook &quot;%3&quot;.</source>
        <translation>La descarga llama al número %1 «%2», y el libro «%3».</translation>
    </message>
    <message>
        <source>The download is from %1, and the gradebook %2 is from %3.</source>
        <translation>La descarga es de %1, y el libro %2 es de %3.</translation>
    </message>
    <message>
        <source>Nobody who handed in is in %1. Is it the gradebook of another class or assignment?</source>
        <translation>Nadie de quienes entregaron está en %1. ¿Es el libro de otro grupo o de otra tarea?</translation>
    </message>
    <message>
        <source>There is no file of theirs, so their mark is left as it is.</source>
        <translation>No hay ningún archivo suyo, así que su nota queda como está.</translation>
    </message>
    <message>
        <source>%1 handed it in, and its student id &quot;%2&quot; is not one that is known for them. It is marked by the numbers of that id.</source>
        <translation>Lo entregó %1, y su ID «%2» no es uno de los que se le conocen. Se califica con los números de ese ID.</translation>
    </message>
    <message>
        <source>%1 handed it in, and its student id &quot;%2&quot; goes with %3. It is marked by the numbers of that id.</source>
        <translation>Lo entregó %1, y su ID «%2» corresponde a %3. Se califica con los números de ese ID.</translation>
    </message>
    <message>
        <source>A file with the same student id, &quot;%1&quot;, also came from %2.</source>
        <translation>También llegó un archivo con el mismo ID, «%1», de %2.</translation>
    </message>
    <message>
        <source>%1 is the one that counts.</source>
        <translation>El que cuenta es %1.</translation>
    </message>
    <message>
        <source>%1 is from the same student, and is the one that counts. This one would get %2.</source>
        <translation>%1 es del mismo estudiante, y es el que cuenta. Este obtendría %2.</translation>
    </message>
    <message>
        <source>The download is from %1, but %2 is not a gradebook as %1 exports it.</source>
        <translation>La descarga es de %1, pero %2 no es un libro como los que exporta %1.</translation>
    </message>
    <message>
        <source>%1 is not a review, and marking keeps yours under that name. Move it.</source>
        <translation>%1 no es una revisión, y la calificación guarda la suya con ese nombre. Muévelo.</translation>
    </message>
    <message>
        <source>the points must be a number.</source>
        <translation>los puntos deben ser un número.</translation>
    </message>
    <message>
        <source>The answer to task %1 has changed since you judged it. Your judgement stands.</source>
        <translation>La respuesta a la tarea %1 ha cambiado desde que la juzgaste. Tu juicio se mantiene.</translation>
    </message>
    <message>
        <source>Their work has changed since you set the total by hand. Your total stands.</source>
        <translation>Su trabajo ha cambiado desde que fijaste el total a mano. Ese total se mantiene.</translation>
    </message>
    <message>
        <source>This lab is for marks, so whether it is right is told only in marking.</source>
        <translation>Esta práctica es evaluable, así que solo al calificar se dice si es correcto.</translation>
    </message>
    <message>
        <source>%1 is the students&apos; copy, which has no answers. Use your own copy.</source>
        <translation>%1 es la copia de los estudiantes, que no tiene respuestas. Usa tu propia copia.</translation>
    </message>
    <message>
        <source>Moodle has locked the grade of %1, so it will not take their mark.</source>
        <translation>Moodle ha bloqueado la calificación de %1, así que no aceptará su nota.</translation>
    </message>
    <message>
        <source>%1 is not marked, since only one file counts.</source>
        <translation>%1 no se califica, porque solo cuenta un archivo.</translation>
    </message>
    <message>
        <source>Put these views in a grid. VIEW:2 is a view&apos;s second chart.</source>
        <translation>Poner estas vistas en una cuadrícula. VIEW:2 es el segundo gráfico de una vista.</translation>
    </message>
    <message>
        <source>One of the experiment&apos;s named figures. With all, -o names a folder for them.</source>
        <translation>Una de las figuras con nombre del experimento. Con all, -o indica una carpeta para ellas.</translation>
    </message>
    <message>
        <source>--panels needs from 1 to %1 views.</source>
        <translation>--panels necesita de 1 a %1 vistas.</translation>
    </message>
    <message>
        <source>--%1 goes with --panels or --figure.</source>
        <translation>--%1 va con --panels o --figure.</translation>
    </message>
    <message>
        <source>--format goes with --figure all. The kind of one file is given by its ending.</source>
        <translation>--format va con --figure all. El tipo de un solo archivo lo da su extensión.</translation>
    </message>
    <message>
        <source>--view does not go with --panels or --figure.</source>
        <translation>--view no va con --panels ni con --figure.</translation>
    </message>
    <message>
        <source>One axis</source>
        <translation>Un solo eje</translation>
    </message>
    <message>
        <source>The wheel over an axis&apos;s numbers zooms that axis alone. So do X and Y, and with Shift they zoom out.</source>
        <translation>La rueda sobre los números de un eje amplía solo ese eje. Lo mismo hacen X e Y, que con Mayús reducen.</translation>
    </message>
    <message>
        <source>+ and − zoom, X and Y zoom one axis, 0 resets, and Shift with an arrow pans or turns. PageDown and PageUp read one point after another. Ctrl with an arrow moves a pointer, and Enter clicks.</source>
        <translation>+ y − amplían y reducen, X e Y amplían un eje, 0 restablece, y Mayús con una flecha desplaza o gira. AvPág y RePág leen un punto tras otro. Ctrl con una flecha mueve un puntero, e Intro hace clic.</translation>
    </message>
    <message>
        <source>F5 starts. PageDown and PageUp move through stages and scenes, B blanks the screen, E opens the scene&apos;s settings, R restores them, T hides the table and M the equations, N shows the notes, and Esc pauses.</source>
        <translation>F5 empieza. AvPág y RePág recorren etapas y escenas, B apaga la pantalla, E abre los ajustes de la escena, R los restaura, T oculta la tabla y M las ecuaciones, N muestra las notas y Esc hace una pausa.</translation>
    </message>
    <message>
        <source>Open a figure&apos;s experiment</source>
        <translation>Abrir el experimento de una figura</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a figure, since it will name a file too. Use letters, digits and hyphens, as in fig-2.</source>
        <translation>«%1» no sirve como nombre de figura, porque también nombrará un archivo. Usa letras, cifras y guiones, como en fig-2.</translation>
    </message>
    <message>
        <source>There is a figure named &quot;%1&quot; already.</source>
        <translation>Ya hay una figura llamada «%1».</translation>
    </message>
    <message>
        <source>There is no figure &quot;%1&quot;.</source>
        <translation>No hay ninguna figura «%1».</translation>
    </message>
    <message>
        <source>This experiment has no named figures.</source>
        <translation>Este experimento no tiene figuras con nombre.</translation>
    </message>
    <message>
        <source>it must be a text of at most %1 characters.</source>
        <translation>debe ser un texto de %1 caracteres como mucho.</translation>
    </message>
    <message>
        <source>%1 scale</source>
        <translation>Escala %1</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarítmica</translation>
    </message>
    <message>
        <source>Symmetric logarithmic</source>
        <translation>Logarítmica simétrica</translation>
    </message>
    <message>
        <source>inset_of must be the number of an earlier panel that is no inset.</source>
        <translation>inset_of debe ser el número de un panel anterior que no sea un recuadro.</translation>
    </message>
    <message>
        <source>%1 belongs to the whole experiment, so a panel cannot have its own.</source>
        <translation>%1 pertenece a todo el experimento, así que un panel no puede tener el suyo.</translation>
    </message>
    <message>
        <source>a panel may have at most %1 annotations.</source>
        <translation>un panel puede tener como mucho %1 anotaciones.</translation>
    </message>
    <message>
        <source>a figure may have at most %1 panels.</source>
        <translation>una figura puede tener como mucho %1 paneles.</translation>
    </message>
    <message>
        <source>a figure needs at least one [[figures.panels]] table.</source>
        <translation>una figura necesita al menos una tabla [[figures.panels]].</translation>
    </message>
    <message>
        <source>There is no panel %1.</source>
        <translation>No hay ningún panel %1.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>For --figure all: pdf, svg, png or tex, in place of each figure&apos;s own.</source>
        <translation>Para --figure all: pdf, svg, png o tex, en lugar del propio de cada figura.</translation>
    </message>
    <message>
        <source>LaTeX with pgfplots</source>
        <translation>LaTeX con pgfplots</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>How many columns of panels there are.</source>
        <translation>Cuántas columnas de paneles hay.</translation>
    </message>
    <message>
        <source>Letter the panels</source>
        <translation>Letras en los paneles</translation>
    </message>
    <message>
        <source>Leave out the panels&apos; letters.</source>
        <translation>Omitir las letras de los paneles.</translation>
    </message>
    <message>
        <source>Share the x axis</source>
        <translation>Compartir el eje x</translation>
    </message>
    <message>
        <source>Panels with the same quantity along x share that axis.</source>
        <translation>Los paneles con la misma magnitud en x comparten ese eje.</translation>
    </message>
    <message>
        <source>Share the y axis</source>
        <translation>Compartir el eje y</translation>
    </message>
    <message>
        <source>The same for y.</source>
        <translation>Lo mismo para y.</translation>
    </message>
    <message>
        <source>Legend in panel</source>
        <translation>Leyenda en el panel</translation>
    </message>
    <message>
        <source>Which of its charts</source>
        <translation>Cuál de sus gráficos</translation>
    </message>
    <message>
        <source>Columns wide</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows high</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>place: an inset must lie between 0 and 1, and be at least 0.1 wide and high.</source>
        <translation>place: un recuadro debe estar entre 0 y 1, y medir al menos 0.1 de ancho y de alto.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Horizontal line</source>
        <translation>Línea horizontal</translation>
    </message>
    <message>
        <source>Vertical line</source>
        <translation>Línea vertical</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>Otro extremo</translation>
    </message>
    <message>
        <source>an experiment may have at most %1 figures.</source>
        <translation>un experimento puede tener como mucho %1 figuras.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ejecución %1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>Panel %1</translation>
    </message>
    <message>
        <source>An experiment may have at most %1 figures.</source>
        <translation>Un experimento puede tener como mucho %1 figuras.</translation>
    </message>
    <message>
        <source>Kind of scene</source>
        <translation>Tipo de escena</translation>
    </message>
    <message>
        <source>Title slide</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>Slide of text</source>
        <translation>Diapositiva de texto</translation>
    </message>
    <message>
        <source>Show the equations</source>
        <translation>Mostrar las ecuaciones</translation>
    </message>
    <message>
        <source>%1 swings to %2</source>
        <translation>%1 oscila hasta %2</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 llega a %2</translation>
    </message>
    <message>
        <source>The scales of this chart cannot be changed.</source>
        <translation>Las escalas de este gráfico no se pueden cambiar.</translation>
    </message>
    <message>
        <source>plot: at most %1 formulas fit in one chart.</source>
        <translation>plot: en un gráfico caben como mucho %1 fórmulas.</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Fórmulas</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>A formula of the variables to draw, or several with ; between them.</source>
        <translation>Una fórmula de las variables que dibujar, o varias separadas por ;</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Frente a</translation>
    </message>
    <message>
        <source>The formula to draw it against; t by default.</source>
        <translation>La fórmula frente a la que dibujarla; t por omisión.</translation>
    </message>
    <message>
        <source>Any formula</source>
        <translation>Cualquier fórmula</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Change of course</source>
        <translation>Cambio de rumbo</translation>
    </message>
    <message>
        <source>Not by the scheme</source>
        <translation>Sin el método</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Acierto</translation>
    </message>
    <message>
        <source>The %1 view has no chart %2 here: it has %3.</source>
        <translation>Aquí la vista %1 no tiene un gráfico %2: tiene %3.</translation>
    </message>
    <message>
        <source>Stability regions and hλ</source>
        <translation>Regiones de estabilidad y hλ</translation>
    </message>
    <message>
        <source>$h\lambda$ of each run</source>
        <translation>$h\lambda$ de cada ejecución</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Cota superior</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>The first chart of side-by-side: any view, or VIEW:2 for its second chart.</source>
        <translation>El primer gráfico de side-by-side: cualquier vista, o VIEW:2 para su segundo gráfico.</translation>
    </message>
    <message>
        <source>The second chart of side-by-side.</source>
        <translation>El segundo gráfico de side-by-side.</translation>
    </message>
    <message>
        <source>Unequal scales</source>
        <translation>Escalas distintas</translation>
    </message>
    <message>
        <source>Fit all runs</source>
        <translation>Abarcar todas</translation>
    </message>
    <message>
        <source>Take in even a run that blows up, on a symmetric log axis if need be.</source>
        <translation>Abarcar incluso una ejecución que explota, en un eje logarítmico simétrico si hace falta.</translation>
    </message>
    <message>
        <source>The run has blown up: it ends %1 away from a solution that never exceeds %2.</source>
        <translation>La ejecución ha explotado: acaba a %1 de una solución que nunca pasa de %2.</translation>
    </message>
    <message>
        <source>Blown up by %1</source>
        <translation>Explotada en %1</translation>
    </message>
    <message>
        <source>%1 belongs inside an environment, such as \begin{aligned}…\end{aligned}.</source>
        <translation>%1 va dentro de un entorno, como \begin{aligned}…\end{aligned}.</translation>
    </message>
    <message>
        <source>%1 closes nothing.</source>
        <translation>%1 no cierra nada.</translation>
    </message>
    <message>
        <source>%1 comes twice after one symbol. Add braces to show which is meant.</source>
        <translation>%1 aparece dos veces tras un símbolo. Añade llaves para aclarar qué quieres decir.</translation>
    </message>
    <message>
        <source>%1 lacks an argument.</source>
        <translation>A %1 le falta un argumento.</translation>
    </message>
    <message>
        <source>%1 is never closed.</source>
        <translation>%1 no se cierra nunca.</translation>
    </message>
    <message>
        <source>The formula is nested too deeply.</source>
        <translation>La fórmula está demasiado anidada.</translation>
    </message>
    <message>
        <source>%1 is not a command that Pursuit Lab knows.</source>
        <translation>Pursuit Lab no conoce la orden %1.</translation>
    </message>
    <message>
        <source>%1 must stand before a relation.</source>
        <translation>%1 debe ir delante de una relación.</translation>
    </message>
    <message>
        <source>%1 must stand before a bracket.</source>
        <translation>%1 debe ir delante de un paréntesis.</translation>
    </message>
    <message>
        <source>Write \$ for a dollar sign.</source>
        <translation>Escribe \$ para un signo de dólar.</translation>
    </message>
    <message>
        <source>%1 is outside dollar signs, so it is shown as it is typed.</source>
        <translation>%1 está fuera de los signos de dólar, así que se muestra tal cual.</translation>
    </message>
    <message>
        <source>%1: left must be less than right, and bottom less than top.</source>
        <translation>%1: la izquierda debe ser menor que la derecha, y abajo menor que arriba.</translation>
    </message>
    <message>
        <source>The same, but after the runs that the experiment has.</source>
        <translation>Lo mismo, pero tras las ejecuciones que ya tiene el experimento.</translation>
    </message>
    <message>
        <source>--%1 needs from 1 to %2 schemes.</source>
        <translation>--%1 necesita de 1 a %2 métodos.</translation>
    </message>
    <message>
        <source>--scheme replaces the file&apos;s runs, with their names and settings. --add-scheme keeps them.</source>
        <translation>--scheme sustituye las ejecuciones del archivo, con sus nombres y ajustes. --add-scheme las conserva.</translation>
    </message>
    <message>
        <source>%1: no curve passes through it.</source>
        <translation>%1: no pasa ninguna curva por él.</translation>
    </message>
    <message>
        <source>%1: annotation %2 is left out, since its point or its run is not in the chart.</source>
        <translation>%1: se omite la anotación %2, porque su punto o su ejecución no está en el gráfico.</translation>
    </message>
    <message>
        <source>Scene %1 keeps the view that it had, since you did not press Update.</source>
        <translation>La escena %1 conserva la vista que tenía, porque no pulsaste Actualizar.</translation>
    </message>
    <message>
        <source>Inset %1 in %2</source>
        <translation>Recuadro %1 en %2</translation>
    </message>
    <message>
        <source>Paler: not in the fit</source>
        <translation>Más pálido: fuera del ajuste</translation>
    </message>
    <message>
        <source>%1: the text of annotation %2 covers a curve.</source>
        <translation>%1: el texto de la anotación %2 tapa una curva.</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+9, and Ctrl+0. Esc cancels long work.</source>
        <translation>De Ctrl+1 a Ctrl+9, y Ctrl+0. Esc cancela un trabajo largo.</translation>
    </message>
    <message>
        <source>%1 has no rows of numbers. Print a row for each step, with the time and the variables.</source>
        <translation>%1 no contiene filas de números. Imprime una fila por paso, con el tiempo y las variables.</translation>
    </message>
    <message>
        <source>Student: %1. Points: %2.</source>
        <translation>Estudiante: %1. Puntos: %2.</translation>
    </message>
    <message>
        <source>Tasks that you mark by hand, or that carry no points, are not in the table.</source>
        <translation>Las tareas que se corrigen a mano, o que no puntúan, no están en la tabla.</translation>
    </message>
    <message>
        <source>Blown up</source>
        <translation>Explotada</translation>
    </message>
    <message>
        <source>The steps are too long for the leading error term to rule. From %1 to %2 steps, the measured order is %3.</source>
        <translation>Los pasos son demasiado largos para que domine el término principal del error. De %1 a %2 pasos, el orden medido es %3.</translation>
    </message>
    <message>
        <source>You gave %1</source>
        <translation>Has puesto %1</translation>
    </message>
    <message>
        <source>You gave %1, and wrote “%2”</source>
        <translation>Has puesto %1 y has escrito «%2»</translation>
    </message>
    <message>
        <source>%1: its ranges leave out all of %2.</source>
        <translation>%1: sus intervalos dejan fuera por completo a %2.</translation>
    </message>
    <message>
        <source>The task&apos;s answer, in their runs</source>
        <translation>La respuesta de la tarea, en sus ejecuciones</translation>
    </message>
    <message>
        <source>The guess was %1, and the step gives %2.</source>
        <translation>Tu punto fue %1, y el paso da %2.</translation>
    </message>
    <message>
        <source>%1: a run has negative values, which a logarithmic axis leaves out.</source>
        <translation>%1: una ejecución tiene valores negativos, que un eje logarítmico deja fuera.</translation>
    </message>
    <message>
        <source>%1 later reaches %2</source>
        <translation>%1 llega después a %2</translation>
    </message>
    <message>
        <source>The answer to task %1 cannot be read.</source>
        <translation>No se puede leer la respuesta de la tarea %1.</translation>
    </message>
    <message>
        <source>There is no %1 yet. It is written with the marks, once some student has a total.</source>
        <translation>Todavía no existe %1. Se escribe con las notas, en cuanto algún estudiante tiene un total.</translation>
    </message>
    <message>
        <source>Settings of figure %1: %2</source>
        <translation>Ajustes de la figura %1: %2</translation>
    </message>
    <message>
        <source>Kick: the positions (x) stay, and the force there changes the velocities (v).</source>
        <translation>Impulso: las posiciones (x) se quedan, y la fuerza que hay ahí cambia las velocidades (v).</translation>
    </message>
    <message>
        <source>Drift: the new velocities (v) stay, and carry the positions (x) on.</source>
        <translation>Avance: las nuevas velocidades (v) se mantienen y desplazan las posiciones (x).</translation>
    </message>
    <message>
        <source>%1: it overlaps another inset.</source>
        <translation>%1: se superpone a otro recuadro.</translation>
    </message>
    <message>
        <source>That is not the value for your run. It is read as %1.</source>
        <translation>Ese no es el valor de tu ejecución. Se lee como %1.</translation>
    </message>
    <message>
        <source>Where will step %1 land?</source>
        <translation>¿Dónde caerá el paso %1?</translation>
    </message>
    <message>
        <source>The run has escaped: it ends %1 away from a solution that never exceeds %2.</source>
        <translation>La ejecución se ha escapado: termina a %1 de una solución que nunca supera %2.</translation>
    </message>
    <message>
        <source>Take shorter steps, or a symplectic scheme, which adds no energy.</source>
        <translation>Usa pasos más cortos, o un método simpléctico, que no añade energía.</translation>
    </message>
    <message>
        <source>%1 if λ is real</source>
        <translation>%1 si λ es real</translation>
    </message>
    <message>
        <source>Print the speaker&apos;s notes in a handout, even if the file says otherwise.</source>
        <translation>Imprime las notas del docente en el material de clase, aunque el archivo indique lo contrario.</translation>
    </message>
    <message>
        <source>%1: annotation %2 has moved to the end of its curve, which no longer reaches its point.</source>
        <translation>%1: la anotación %2 ha pasado al final de su curva, que ya no llega a su punto.</translation>
    </message>
    <message>
        <source>It is in your downloads as %1.</source>
        <translation>Hay una copia en tus descargas con el nombre %1.</translation>
    </message>
    <message>
        <source>It is kept as %1.</source>
        <translation>Se conserva una copia como %1.</translation>
    </message>
    <message>
        <source>The lab has changed, and some of your earlier work no longer fits it.</source>
        <translation>La práctica ha cambiado y parte de tu trabajo anterior ya no encaja en ella.</translation>
    </message>
    <message>
        <source>Other work was saved on this computer.</source>
        <translation>En este equipo había otro trabajo guardado.</translation>
    </message>
    <message>
        <source>Your saved progress cannot be read.</source>
        <translation>No se puede leer tu progreso guardado.</translation>
    </message>
    <message>
        <source>Another window saved different work on this lab.</source>
        <translation>Otra ventana ha guardado un trabajo distinto en esta práctica.</translation>
    </message>
</context>
<context>
    <name>pursuit::ValuesForm</name>
    <message>
        <source>TeX goes between dollar signs: Speed $v_0$ (m s$^{-1}$)</source>
        <translation>El TeX va entre signos de dólar: Velocidad $v_0$ (m s$^{-1}$)</translation>
    </message>
</context>
<context>
    <name>pursuit::ViewTabs</name>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
</context>
<context>
    <name>pursuit::arena::Arena</name>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
</context>
<context>
    <name>pursuit::arena::Tr</name>
    <message>
        <source>%1 reaches its refuge at %2</source>
        <translation>%1 llega a su refugio en %2</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>A la vista</translation>
    </message>
    <message>
        <source>Sight lost</source>
        <translation>Vista perdida</translation>
    </message>
    <message>
        <source>%1: the arena is flat, so a point has only x and y.</source>
        <translation>%1: la arena es plana, así que un punto solo tiene x e y.</translation>
    </message>
    <message>
        <source>agents: there may be at most %1.</source>
        <translation>agents: puede haber como máximo %1.</translation>
    </message>
    <message>
        <source>each agent needs a name of its own.</source>
        <translation>cada agente necesita un nombre propio.</translation>
    </message>
    <message>
        <source>this law needs a heading, such as atan2(y, x) + pi/2.</source>
        <translation>esta ley necesita un heading, como atan2(y, x) + pi/2.</translation>
    </message>
    <message>
        <source>a drift has two parts, as in [&quot;-y&quot;, &quot;x&quot;].</source>
        <translation>una deriva tiene dos partes, como en [&quot;-y&quot;, &quot;x&quot;].</translation>
    </message>
    <message>
        <source>this law needs at least one of waypoints.</source>
        <translation>esta ley necesita al menos un punto en waypoints.</translation>
    </message>
    <message>
        <source>this law needs a target.</source>
        <translation>esta ley necesita un objetivo.</translation>
    </message>
    <message>
        <source>its target &quot;%1&quot; is none of the other agents.</source>
        <translation>su objetivo «%1» no es ninguno de los otros agentes.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Elige entre: %1.</translation>
    </message>
    <message>
        <source>%1: give either a polygon, or a centre and a radius.</source>
        <translation>%1: da un polygon, o bien un centre y un radius.</translation>
    </message>
    <message>
        <source>%1: a polygon must enclose some ground, and its edges must not cross.</source>
        <translation>%1: un polígono debe encerrar algo de terreno, y sus lados no deben cruzarse.</translation>
    </message>
    <message>
        <source>obstacles: entry %1</source>
        <translation>obstacles: entrada %1</translation>
    </message>
    <message>
        <source>obstacles: they may have at most %1 corners in all.</source>
        <translation>obstacles: pueden tener como máximo %1 vértices en total.</translation>
    </message>
    <message>
        <source>it starts inside an obstacle.</source>
        <translation>sale desde dentro de un obstáculo.</translation>
    </message>
    <message>
        <source>steering: only an agent that is hunted, and hunts nobody, can be steered.</source>
        <translation>steering: solo se puede guiar a un agente que es cazado y no caza a nadie.</translation>
    </message>
    <message>
        <source>A formula of %1 has no finite value at t = %2.</source>
        <translation>Una fórmula de %1 no tiene valor finito en t = %2.</translation>
    </message>
    <message>
        <source>obstacles: too many discs are in sight of other obstacles. Use fewer, or use polygons.</source>
        <translation>obstacles: hay demasiados discos a la vista de otros obstáculos. Usa menos, o usa polígonos.</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>Línea de visión</translation>
    </message>
    <message>
        <source>Turning circle</source>
        <translation>Círculo de giro</translation>
    </message>
    <message>
        <source>Apollonius circle</source>
        <translation>Círculo de Apolonio</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Refuge</source>
        <translation>Refugio</translation>
    </message>
    <message>
        <source>steering: %1 starts with no speed, so it cannot be steered.</source>
        <translation>steering: %1 parte sin velocidad, así que no se puede dirigir.</translation>
    </message>
</context>
<context>
    <name>pursuit::bugs::Bugs</name>
    <message>
        <source>positions: a chase needs at least two bugs.</source>
        <translation>positions: una persecución necesita al menos dos insectos.</translation>
    </message>
    <message>
        <source>speed: there are %1 speeds for %2 bugs. Give one for all, or one for each.</source>
        <translation>speed: hay %1 velocidades para %2 insectos. Indica una para todos o una para cada uno.</translation>
    </message>
    <message>
        <source>Bug %1</source>
        <translation>Insecto %1</translation>
    </message>
    <message>
        <source>bug %1</source>
        <translation>el insecto %1</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
</context>
<context>
    <name>pursuit::chase</name>
    <message>
        <source>steering: each entry is a time and a heading in degrees. The times must start at 0, and rise.</source>
        <translation>steering: cada entrada es un tiempo y un rumbo en grados. Los tiempos deben empezar en 0 y crecer.</translation>
    </message>
</context>
<context>
    <name>pursuit::dogRabbit::DogRabbit</name>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>the rabbit</source>
        <translation>el conejo</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>the dog</source>
        <translation>el perro</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
</context>
<context>
    <name>pursuit::dogRabbit::Tr</name>
    <message>
        <source>%1: the formula has no finite value at t = %2.</source>
        <translation>%1: la fórmula no tiene valor finito en t = %2.</translation>
    </message>
    <message>
        <source>The track has %1 rows and goes on to t = %2, far past the end time. Choose a later end time to use more of it.</source>
        <translation>El recorrido tiene %1 filas y llega hasta t = %2, mucho más allá del tiempo final. Elige un tiempo final mayor para usar más.</translation>
    </message>
</context>
<context>
    <name>pursuit::equations::Tr</name>
    <message>
        <source>initial: it needs one value for each variable (%1), but has %2.</source>
        <translation>initial: necesita un valor por variable (%1), pero tiene %2.</translation>
    </message>
    <message>
        <source>equations: %1&apos; has no finite value at the initial values.</source>
        <translation>equations: %1&apos; no tiene valor finito con los valores iniciales.</translation>
    </message>
    <message>
        <source>Errors are measured against a numerical reference in its place.</source>
        <translation>En su lugar, los errores se miden respecto de una referencia numérica.</translation>
    </message>
    <message>
        <source>agents: %1 needs a list of two or three variables, such as [x, y].</source>
        <translation>agents: %1 necesita una lista de dos o tres variables, como [x, y].</translation>
    </message>
    <message>
        <source>agents: %1 is not one of the variables (%2).</source>
        <translation>agents: %1 no es una de las variables (%2).</translation>
    </message>
    <message>
        <source>The exact solution knows nothing of the events.</source>
        <translation>La solución exacta no tiene en cuenta los eventos.</translation>
    </message>
    <message>
        <source>No equation uses %1. Names are case-sensitive.</source>
        <translation>Ninguna ecuación usa %1. Los nombres distinguen mayúsculas y minúsculas.</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>Detenido en %1</translation>
    </message>
    <message>
        <source>Events pile up at %1</source>
        <translation>Los eventos se acumulan en %1</translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; comes ever sooner, and happens without end in a finite time. The equations do not say what follows, so the run ends there.</source>
        <translation>El evento «%1» llega cada vez antes, y ocurre sin fin en un tiempo finito. Las ecuaciones no dicen qué sigue, así que la ejecución termina ahí.</translation>
    </message>
    <message>
        <source>give a value that falls to zero, not a condition: y - 2 in place of y &lt; 2.</source>
        <translation>da un valor que baje hasta cero, no una condición: y - 2 en lugar de y &lt; 2.</translation>
    </message>
    <message>
        <source>%1 is not one of the variables (%2).</source>
        <translation>%1 no es una de las variables (%2).</translation>
    </message>
    <message>
        <source>events: there may be at most %1.</source>
        <translation>events: puede haber como mucho %1.</translation>
    </message>
    <message>
        <source>equations: nothing uses %1. For an initial value, write %2(0) = ….</source>
        <translation>equations: nada usa %1. Para un valor inicial, escribe %2(0) = ….</translation>
    </message>
</context>
<context>
    <name>pursuit::lab::AnswersPage</name>
    <message>
        <source>The experiment takes too long to show.</source>
        <translation>El experimento tarda demasiado para mostrarlo.</translation>
    </message>
    <message>
        <source>Their answer</source>
        <translation>Su respuesta</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Results of the student&apos;s experiment</source>
        <translation>Resultados del experimento del estudiante</translation>
    </message>
    <message>
        <source>‹</source>
        <translation>‹</translation>
    </message>
    <message>
        <source>Previous student</source>
        <translation>Estudiante anterior</translation>
    </message>
    <message>
        <source>›</source>
        <translation>›</translation>
    </message>
    <message>
        <source>Next student</source>
        <translation>Estudiante siguiente</translation>
    </message>
    <message>
        <source>The whole lab</source>
        <translation>Toda la práctica</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Marks: %1 of %2</source>
        <translation>Nota: %1 de %2</translation>
    </message>
    <message>
        <source>No mark yet</source>
        <translation>Aún sin nota</translation>
    </message>
    <message>
        <source>The program gives: %1</source>
        <translation>El programa da: %1</translation>
    </message>
    <message>
        <source>Choose a task to see its experiment.</source>
        <translation>Elige una tarea para ver su experimento.</translation>
    </message>
    <message>
        <source>Your model answer: %1</source>
        <translation>Tu respuesta modelo: %1</translation>
    </message>
    <message>
        <source>You gave %1 of %2</source>
        <translation>Has puesto %1 de %2</translation>
    </message>
    <message>
        <source>Your worked solution answers: %1</source>
        <translation>Tu solución modelo responde: %1</translation>
    </message>
</context>
<context>
    <name>pursuit::lab::ClassList</name>
    <message>
        <source>Marked</source>
        <translation>Calificado</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Other version</source>
        <translation>Otra versión</translation>
    </message>
    <message>
        <source>Another lab</source>
        <translation>Otra práctica</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sin juzgar</translation>
    </message>
    <message>
        <source>To be read</source>
        <translation>Por leer</translation>
    </message>
    <message>
        <source>Extra file</source>
        <translation>Archivo de más</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>Sin archivo</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>Fijado a mano</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>El grupo</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Total, of %1</source>
        <translation>Total, de %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Aviso</translation>
    </message>
</context>
<context>
    <name>pursuit::lab::JudgementForm</name>
    <message>
        <source>Your points</source>
        <translation>Tus puntos</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Earlier comments</source>
        <translation>Comentarios anteriores</translation>
    </message>
    <message>
        <source>State of saving</source>
        <translation>Estado del guardado</translation>
    </message>
    <message>
        <source>The reason for your points</source>
        <translation>El motivo de tus puntos</translation>
    </message>
    <message>
        <source>A comment. The student reads both.</source>
        <translation>Un comentario. El estudiante lee ambos.</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Click a comment to use it again. Enter goes to the next student.</source>
        <translation>Haz clic en un comentario para reutilizarlo. Intro pasa al siguiente estudiante.</translation>
    </message>
    <message>
        <source>The points must be from 0 to %1.</source>
        <translation>Los puntos deben estar entre 0 y %1.</translation>
    </message>
    <message>
        <source>Saved. Please give the reason for your points.</source>
        <translation>Guardado. Indica el motivo de tus puntos.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Sin guardar. %1</translation>
    </message>
    <message>
        <source>A comment, which the student reads</source>
        <translation>Un comentario, que lee el estudiante</translation>
    </message>
</context>
<context>
    <name>pursuit::lab::LabPanel</name>
    <message>
        <source>Page of the lab</source>
        <translation>Página de la práctica</translation>
    </message>
    <message>
        <source>Previous page of the lab</source>
        <translation>Página anterior de la práctica</translation>
    </message>
    <message>
        <source>Next page of the lab</source>
        <translation>Página siguiente de la práctica</translation>
    </message>
    <message>
        <source>Guided labs</source>
        <translation>Prácticas guiadas</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>Tarea %1 de %2</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entrega</translation>
    </message>
    <message>
        <source>List of labs</source>
        <translation>Lista de prácticas</translation>
    </message>
    <message>
        <source>Start or resume</source>
        <translation>Empezar o continuar</translation>
    </message>
    <message>
        <source>Open a lab file…</source>
        <translation>Abrir una práctica…</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Your own checks so far:</source>
        <translation>Tus comprobaciones hasta ahora:</translation>
    </message>
    <message>
        <source>Save the file to hand in…</source>
        <translation>Guardar archivo de entrega…</translation>
    </message>
    <message>
        <source>Lab report as PDF…</source>
        <translation>Informe en PDF…</translation>
    </message>
    <message>
        <source>Leave the lab</source>
        <translation>Salir de la práctica</translation>
    </message>
    <message>
        <source>Task %1 of %2, answered</source>
        <translation>Tarea %1 de %2, respondida</translation>
    </message>
    <message>
        <source>%1. No explanation yet.</source>
        <translation>%1. Aún sin explicación.</translation>
    </message>
    <message>
        <source>%1, started</source>
        <translation>%1, empezada</translation>
    </message>
    <message>
        <source>Your work is saved as you go. Checks and hints cost nothing. F2 explains the words.</source>
        <translation>Tu trabajo se guarda sobre la marcha. Comprobar y pedir pistas no resta. F2 explica los términos.</translation>
    </message>
    <message>
        <source>Where a task asks for digits, it means significant digits: 0.0042 has two.</source>
        <translation>Cuando una tarea pide cifras, son significativas: 0,0042 tiene dos.</translation>
    </message>
    <message>
        <source>%1 (%2 min)</source>
        <translation>%1 (%2 min)</translation>
    </message>
    <message>
        <source>Cannot be read: mend it</source>
        <translation>No se puede leer: corrígela</translation>
    </message>
    <message>
        <source>Labs are short experiments, on numbers that are yours alone.</source>
        <translation>Las prácticas son experimentos breves, con números que son solo tuyos.</translation>
    </message>
    <message>
        <source>%1, for marks</source>
        <translation>%1, evaluable</translation>
    </message>
</context>
<context>
    <name>pursuit::lab::LabWork</name>
    <message>
        <source>Make your prediction first. The experiment appears here when you press “Run it”.</source>
        <translation>Haz primero tu predicción. El experimento aparecerá aquí cuando pulses «Ejecutar».</translation>
    </message>
    <message>
        <source>Each task goes: predict, run, explain. Its experiment appears here.</source>
        <translation>En cada tarea: predice, ejecuta y explica. Su experimento aparece aquí.</translation>
    </message>
    <message>
        <source>Restore the task&apos;s settings</source>
        <translation>Restaurar ajustes de la tarea</translation>
    </message>
    <message>
        <source>Your progress is not being saved. Hand in before you close the window.</source>
        <translation>Tu progreso no se está guardando. Guarda la entrega antes de cerrar la ventana.</translation>
    </message>
    <message>
        <source>This is the last page. Save the file to hand in, or go back to any task.</source>
        <translation>Esta es la última página. Guarda el archivo de entrega o vuelve a cualquier tarea.</translation>
    </message>
    <message>
        <source>Save your answers as one file, and send it to your instructor. You can change them and save it again.</source>
        <translation>Guarda tus respuestas en un archivo y envíalo a tu docente. Puedes cambiarlas y guardarlo de nuevo.</translation>
    </message>
    <message>
        <source>You have changed your work since you saved %1. Save it again.</source>
        <translation>Has cambiado tu trabajo desde que guardaste %1. Guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>Saved as %1, with %2 of %3 tasks answered. Send that file to your instructor.</source>
        <translation>Guardado como %1, con %2 de %3 tareas respondidas. Envía ese archivo a tu docente.</translation>
    </message>
</context>
<context>
    <name>pursuit::lab::TaskPage</name>
    <message>
        <source>RUN</source>
        <translation>EJECUTA</translation>
    </message>
    <message>
        <source>You predicted: %1</source>
        <translation>Tu predicción: %1</translation>
    </message>
    <message>
        <source>PREDICT</source>
        <translation>PREDICE</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>A prediction is recorded, and never costs marks.</source>
        <translation>La predicción se registra, y nunca resta puntos.</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Scheme editor…</source>
        <translation>Editor de métodos…</translation>
    </message>
    <message>
        <source>Restore the task&apos;s settings</source>
        <translation>Restaurar ajustes de la tarea</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Your instructor will read this.</source>
        <translation>Tu docente leerá esto.</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Click on the chart, or type x; y</source>
        <translation>Clic en la gráfica, o escribe x; y</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>Ver una pista</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>Pista %1 de %2</translation>
    </message>
    <message>
        <source>EXPLAIN</source>
        <translation>EXPLICA</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Go on ›</source>
        <translation>Continuar ›</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Your right answer is kept with the settings that you had then.</source>
        <translation>Tu respuesta correcta se conserva con los ajustes que tenías entonces.</translation>
    </message>
    <message>
        <source>Write what you expect first. A rough guess is enough.</source>
        <translation>Escribe primero lo que esperas. Basta con una estimación aproximada.</translation>
    </message>
    <message>
        <source>Change the scheme</source>
        <translation>Cambiar el método</translation>
    </message>
    <message>
        <source>ANSWER</source>
        <translation>RESPUESTA</translation>
    </message>
    <message>
        <source>Your answer is stored with the settings that you had then. If these are your answer, check again.</source>
        <translation>Tu respuesta está guardada con los ajustes que tenías entonces. Si tu respuesta son estos, comprueba de nuevo.</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>Registrado: %1</translation>
    </message>
</context>
<context>
    <name>pursuit::raptors::Raptors</name>
    <message>
        <source>Human</source>
        <translation>Humano</translation>
    </message>
    <message>
        <source>the human</source>
        <translation>el humano</translation>
    </message>
    <message>
        <source>Raptor</source>
        <translation>Raptor</translation>
    </message>
    <message>
        <source>the raptor</source>
        <translation>el raptor</translation>
    </message>
    <message>
        <source>Wounded raptor</source>
        <translation>Raptor herido</translation>
    </message>
    <message>
        <source>the wounded raptor</source>
        <translation>el raptor herido</translation>
    </message>
    <message>
        <source>Raptor %1</source>
        <translation>Raptor %1</translation>
    </message>
    <message>
        <source>raptor %1</source>
        <translation>el raptor %1</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
</context>
<context>
    <name>pursuit::terrain::Hunt</name>
    <message>
        <source>max_gradient: the energy of walking is known only up to a gradient of 0.45.</source>
        <translation>max_gradient: la energía de la marcha solo se conoce hasta una pendiente de 0.45.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Cazador</translation>
    </message>
    <message>
        <source>Prey</source>
        <translation>Presa</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Sin ruta</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>MJ</source>
        <translation>MJ</translation>
    </message>
    <message>
        <source>the hunter</source>
        <translation>el cazador</translation>
    </message>
    <message>
        <source>the prey</source>
        <translation>la presa</translation>
    </message>
</context>
<context>
    <name>pursuit::terrain::Replay</name>
    <message>
        <source>MJ</source>
        <translation>MJ</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>NE</source>
        <translation>NE</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>SE</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>SO</translation>
    </message>
    <message>
        <source>W</source>
        <translation>O</translation>
    </message>
    <message>
        <source>NW</source>
        <translation>NO</translation>
    </message>
    <message>
        <source>already closed</source>
        <translation>ya cerrada</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>off the map</source>
        <translation>fuera del mapa</translation>
    </message>
    <message>
        <source>too steep: %1</source>
        <translation>muy empinada: %1</translation>
    </message>
    <message>
        <source>cheaper than %1</source>
        <translation>más barata que %1</translation>
    </message>
    <message>
        <source>no cheaper this way</source>
        <translation>por aquí no mejora</translation>
    </message>
    <message>
        <source>joins the frontier</source>
        <translation>entra en la frontera</translation>
    </message>
    <message>
        <source>The goal, %1, has the least f on the frontier, so the search ends.</source>
        <translation>La meta, %1, tiene el menor f de la frontera, así que la búsqueda termina.</translation>
    </message>
    <message>
        <source>The estimate h was too large, so a cheaper route may have been passed over.</source>
        <translation>La estimación h era demasiado grande, así que puede haberse pasado por alto una ruta más barata.</translation>
    </message>
    <message>
        <source>No way through any other cell can cost less.</source>
        <translation>Ningún camino que pase por otra celda puede costar menos.</translation>
    </message>
    <message>
        <source>The start, %1, is all of the frontier. It is closed, and offers each neighbour a way.</source>
        <translation>El inicio, %1, es toda la frontera. Se cierra y ofrece un camino a cada vecina.</translation>
    </message>
    <message>
        <source>Cell %1 has the least f on the frontier. It is closed, and offers each neighbour a way.</source>
        <translation>La celda %1 tiene el menor f de la frontera. Se cierra y ofrece un camino a cada vecina.</translation>
    </message>
    <message>
        <source>The frontier is now empty, so there is no route.</source>
        <translation>La frontera ha quedado vacía, así que no hay ruta.</translation>
    </message>
    <message>
        <source>g is the cost so far, and h estimates the cost still to come.</source>
        <translation>g es el costo acumulado, y h estima el costo restante.</translation>
    </message>
    <message>
        <source>g is the cost so far. Dijkstra&apos;s algorithm has no estimate, so h is 0.</source>
        <translation>g es el costo acumulado. El algoritmo de Dijkstra no usa estimación, así que h es 0.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hacia</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué ocurre</translation>
    </message>
    <message>
        <source>The table has only the nearest eight of its %1 neighbours.</source>
        <translation>La tabla solo tiene las ocho más cercanas de sus %1 vecinas.</translation>
    </message>
    <message>
        <source>a little cheaper this way</source>
        <translation>algo más barato por aquí</translation>
    </message>
</context>
<context>
    <name>pursuit::terrain::Route</name>
    <message>
        <source>The route is steeper than 0.45 in places, where the energy of walking is not known.</source>
        <translation>En algunos lugares la pendiente de la ruta supera 0.45, y ahí no se conoce la energía de la marcha.</translation>
    </message>
    <message>
        <source>With a weight above 1, A* expanded %1 cells, %2% fewer than Dijkstra&apos;s %3.</source>
        <translation>Con un peso mayor que 1, A* expandió %1 celdas, un %2% menos que las %3 de Dijkstra.</translation>
    </message>
    <message>
        <source>With a weight above 1, A* expanded %1 cells, %2% more than Dijkstra&apos;s %3.</source>
        <translation>Con un peso mayor que 1, A* expandió %1 celdas, un %2% más que las %3 de Dijkstra.</translation>
    </message>
    <message>
        <source>Its route costs %1% more than the best.</source>
        <translation>Su ruta cuesta un %1% más que la mejor.</translation>
    </message>
    <message>
        <source>Its route is still the best, but nothing guarantees that.</source>
        <translation>Su ruta sigue siendo la mejor, pero nada lo garantiza.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Viajero</translation>
    </message>
    <message>
        <source>the mover</source>
        <translation>el viajero</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Llega</translation>
    </message>
    <message>
        <source>Blocked ground and slopes steeper than %1 cut the goal off. Raise the slope limit, or avoid fewer terrains.</source>
        <translation>El terreno bloqueado y las pendientes mayores que %1 aíslan la meta. Aumenta la pendiente límite o evita menos terrenos.</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Sin ruta</translation>
    </message>
    <message>
        <source>Cost to reach</source>
        <translation>Costo de llegar</translation>
    </message>
</context>
<context>
    <name>pursuit::terrain::Tr</name>
    <message>
        <source>it is cut short in its header.</source>
        <translation>está truncado en su encabezado.</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not a number.</source>
        <translation>línea %1: «%2» no es un número.</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is neither a number nor one of: %3.</source>
        <translation>línea %1: «%2» no es un número ni uno de estos: %3.</translation>
    </message>
    <message>
        <source>its header has no %1.</source>
        <translation>a su encabezado le falta %1.</translation>
    </message>
    <message>
        <source>Its header promises %1 × %2 heights.</source>
        <translation>Su encabezado anuncia %1 × %2 alturas.</translation>
    </message>
    <message>
        <source>it is cut short: it has only %1 bytes.</source>
        <translation>está truncado: solo tiene %1 bytes.</translation>
    </message>
    <message>
        <source>it is cut short: it ends at line %1, after %2 heights.</source>
        <translation>está truncado: termina en la línea %1 (alturas leídas: %2).</translation>
    </message>
    <message>
        <source>line %1: there are too many heights.</source>
        <translation>línea %1: hay demasiadas alturas.</translation>
    </message>
    <message>
        <source>Height: %1 m</source>
        <translation>Altura: %1 m</translation>
    </message>
    <message>
        <source>it does not say how large its cells are. Give cell_m, in metres.</source>
        <translation>no indica el tamaño de sus celdas. Indica cell_m, en metros.</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Campo abierto</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Carretera</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Light brush</source>
        <translation>Matorral ralo</translation>
    </message>
    <message>
        <source>Heavy brush</source>
        <translation>Matorral denso</translation>
    </message>
    <message>
        <source>Bog</source>
        <translation>Pantano</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Sin datos</translation>
    </message>
    <message>
        <source>its cells would be %1 m by %2 m.</source>
        <translation>sus celdas medirían %1 m por %2 m.</translation>
    </message>
    <message>
        <source>it says that it is in degrees, but its centre is at latitude %1.</source>
        <translation>indica que está en grados, pero su centro está en la latitud %1.</translation>
    </message>
    <message>
        <source>there is no such file. The bundled map is &quot;%1&quot;.</source>
        <translation>no existe ese archivo. El mapa incluido es «%1».</translation>
    </message>
    <message>
        <source>it is not a file.</source>
        <translation>no es un archivo.</translation>
    </message>
    <message>
        <source>it cannot be read: %1.</source>
        <translation>no se puede leer: %1.</translation>
    </message>
    <message>
        <source>it is an archive. Unpack it, and choose the map inside.</source>
        <translation>es un archivo comprimido. Descomprímelo y elige el mapa que contiene.</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>no contiene nada.</translation>
    </message>
    <message>
        <source>map: no file is chosen.</source>
        <translation>map: no se ha elegido ningún archivo.</translation>
    </message>
    <message>
        <source>Its header promises %1 × %2 cells.</source>
        <translation>Su encabezado anuncia %1 × %2 celdas.</translation>
    </message>
    <message>
        <source>line %1: this row does not fit.</source>
        <translation>línea %1: esta fila no encaja.</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not one of . G @ O T S W.</source>
        <translation>línea %1: «%2» no es ninguno de . G @ O T S W.</translation>
    </message>
    <message>
        <source>it is cut short: it has only %1 rows.</source>
        <translation>está truncado: su número de filas es solo %1.</translation>
    </message>
    <message>
        <source>the picture has colours. Heights must be shades of grey.</source>
        <translation>la imagen tiene colores. Las alturas deben ser tonos de gris.</translation>
    </message>
    <message>
        <source>The goal, [%1, %2], is on a blocked cell (%3). Move it.</source>
        <translation>La meta, [%1, %2], está en una celda bloqueada (%3). Muévela.</translation>
    </message>
    <message>
        <source>The start, [%1, %2], is on a blocked cell (%3). Move it.</source>
        <translation>El inicio, [%1, %2], está en una celda bloqueada (%3). Muévelo.</translation>
    </message>
    <message>
        <source>criterion: a tank has no model of energy. Choose shortest or fastest.</source>
        <translation>criterion: un tanque no tiene modelo de energía. Elige shortest (más corta) o fastest (más rápida).</translation>
    </message>
    <message>
        <source>max_gradient: the energy of walking is known only up to a gradient of 0.45.</source>
        <translation>max_gradient: la energía de la marcha solo se conoce hasta una pendiente de 0.45.</translation>
    </message>
    <message>
        <source>The hunter&apos;s energy is spent at %1</source>
        <translation>El cazador agota su energía en %1</translation>
    </message>
    <message>
        <source>The two meet at %1</source>
        <translation>Los dos se encuentran en %1</translation>
    </message>
    <message>
        <source>Hunter tires</source>
        <translation>El cazador se cansa</translation>
    </message>
    <message>
        <source>Prey tires</source>
        <translation>La presa se cansa</translation>
    </message>
    <message>
        <source>Prey sees</source>
        <translation>La presa lo ve</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Línea recta</translation>
    </message>
    <message>
        <source>Too steep</source>
        <translation>Muy empinado</translation>
    </message>
    <message>
        <source>Too steep or blocked</source>
        <translation>Muy empinado o bloqueado</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Amenaza</translation>
    </message>
    <message>
        <source>%1: [%2] is off the map, whose columns are 0 to %3 and rows 0 to %4.</source>
        <translation>%1: [%2] está fuera del mapa, cuyas columnas van de 0 a %3 y cuyas filas van de 0 a %4.</translation>
    </message>
    <message>
        <source>it has %1 × %2 cells, and the limit is %3 × %3. Crop it, or make its cells larger.</source>
        <translation>tiene %1 × %2 celdas, y el límite es %3 × %3. Recórtalo o agranda sus celdas.</translation>
    </message>
    <message>
        <source>it claims to have %1 columns and %2 rows.</source>
        <translation>declara %1 columnas y %2 filas.</translation>
    </message>
    <message>
        <source>Blocked ground and steep slopes leave the hunter no route to the prey.</source>
        <translation>El terreno bloqueado y las pendientes fuertes dejan al cazador sin ruta hasta la presa.</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Sin ruta</translation>
    </message>
    <message>
        <source>The prey is out of reach at %1</source>
        <translation>Presa inalcanzable en %1</translation>
    </message>
    <message>
        <source>Straight ahead is a gradient of %1, and the limit is %2.</source>
        <translation>Justo delante hay una pendiente de %1, y el límite es %2.</translation>
    </message>
    <message>
        <source>Straight ahead is ground that the hunter cannot enter.</source>
        <translation>Justo delante hay un terreno en el que el cazador no puede entrar.</translation>
    </message>
    <message>
        <source>Stopped by a steep slope at %1</source>
        <translation>Detenido por una pendiente fuerte en %1</translation>
    </message>
    <message>
        <source>Stopped by blocked ground at %1</source>
        <translation>Detenido por terreno bloqueado en %1</translation>
    </message>
    <message>
        <source>A hunter that plans would look for a way round.</source>
        <translation>Un cazador que planifica buscaría un rodeo.</translation>
    </message>
    <message>
        <source>The map has %1 lines of %2 heights, but its header gives %1 columns and %2 rows. If each line is a row, exchange ncols and nrows.</source>
        <translation>El mapa tiene %1 líneas de %2 alturas, pero su cabecera indica %1 columnas y %2 filas. Si cada línea es una fila, intercambia ncols y nrows.</translation>
    </message>
    <message>
        <source>The map does not name its units, and its cells are so small that they are taken as degrees.</source>
        <translation>El mapa no indica sus unidades, y sus celdas son tan pequeñas que se toman como grados.</translation>
    </message>
    <message>
        <source>Cell [%1, %2], %3 × %4 m</source>
        <translation>Celda [%1, %2], %3 × %4 m</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>A map cannot be copied to the temporary folder: %1.</source>
        <translation>No se puede copiar un mapa a la carpeta temporal: %1.</translation>
    </message>
    <message>
        <source>The map&apos;s projection cannot be undone, so any stretching of its cells is not corrected.</source>
        <translation>No se puede invertir la proyección del mapa, así que no se corrige el estiramiento de sus celdas.</translation>
    </message>
    <message>
        <source>its heights are in &quot;%1&quot;, which is not a known length. Give height_unit.</source>
        <translation>sus alturas están en «%1», que no es una unidad de longitud conocida. Indica height_unit.</translation>
    </message>
    <message>
        <source>The map&apos;s cells are in feet, but it names no unit for its heights, so they are taken as metres. Give height_unit to say which they are.</source>
        <translation>Las celdas del mapa están en pies, pero no indica la unidad de sus alturas, así que se toman en metros. Indica height_unit para precisarla.</translation>
    </message>
    <message>
        <source>a PNG has no scale. Give white_m, the height of white above black, in metres.</source>
        <translation>un PNG no tiene escala. Indica white_m, la altura del blanco sobre el negro, en metros.</translation>
    </message>
    <message>
        <source>%1, beside it, cannot be understood. Mend that file, or take it away.</source>
        <translation>no se entiende %1, que está a su lado. Corrige ese archivo o quítalo.</translation>
    </message>
    <message>
        <source>it is not a map in a known format, such as GeoTIFF, ESRI grid or PNG.</source>
        <translation>no es un mapa en un formato conocido, como GeoTIFF, malla ESRI o PNG.</translation>
    </message>
    <message>
        <source>its metadata names another file to open (OVERVIEW_FILE), which is not allowed.</source>
        <translation>sus metadatos nombran otro archivo que abrir (OVERVIEW_FILE), lo que no está permitido.</translation>
    </message>
    <message>
        <source>it is cut short or damaged.</source>
        <translation>está incompleto o dañado.</translation>
    </message>
    <message>
        <source>GDAL says: %1</source>
        <translation>GDAL dice: %1</translation>
    </message>
    <message>
        <source>%1 needs the library GDAL, which cannot be loaded: %2</source>
        <translation>%1 necesita la biblioteca GDAL, que no se puede cargar: %2</translation>
    </message>
    <message>
        <source>it was written by a newer version of Pursuit Lab.</source>
        <translation>lo escribió una versión más reciente de Pursuit Lab.</translation>
    </message>
    <message>
        <source>its projection slants its cells, so they are not rectangles on the ground. Reproject it to UTM, in a GIS or with gdalwarp.</source>
        <translation>su proyección inclina sus celdas, que no son rectángulos sobre el terreno. Reproyéctalo a UTM, en un SIG o con gdalwarp.</translation>
    </message>
    <message>
        <source>A GIS, or the command gdal_translate, can save any other as a GeoTIFF.</source>
        <translation>Un SIG, o la orden gdal_translate, puede guardar cualquier otro como GeoTIFF.</translation>
    </message>
    <message>
        <source>a browser reads only plain maps (.plmap) and Moving AI maps. Make a plain map of it on a desktop, with: pursuitlab convert %1 -o map.plmap</source>
        <translation>un navegador solo lee mapas simples (.plmap) y mapas de Moving AI. Conviértelo en mapa simple en el programa de escritorio, con: pursuitlab convert %1 -o map.plmap</translation>
    </message>
    <message>
        <source>The most on level ground</source>
        <translation>El máximo en terreno llano</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Cost above any-angle</source>
        <translation>Coste sobre el ángulo libre</translation>
    </message>
    <message>
        <source>This map is too large for this chart. Sweep the setting moves instead.</source>
        <translation>Este mapa es demasiado grande para esta gráfica. Haz un barrido del ajuste moves.</translation>
    </message>
</context>
<context>
    <name>radau5</name>
    <message>
        <source>The first thing to try on a stiff problem: it chooses its own steps, and the fastest modes never limit them.</source>
        <translation>Lo primero que probar en un problema rígido: elige sus propios pasos, y los modos más rápidos nunca los limitan.</translation>
    </message>
    <message>
        <source>Radau 5</source>
        <translation>Radau 5</translation>
    </message>
    <message>
        <source>Radau IIA 5</source>
        <translation>Radau IIA 5</translation>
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
        <translation>vᵢ = min(a t, Vᵢ), o Vᵢ si a = 0</translation>
    </message>
    <message>
        <source>q (human), u (human speed), θ (heading), pᵢ (raptor), Vᵢ (top speed), a (acceleration)</source>
        <translation>q (humano), u (velocidad del humano), θ (rumbo), pᵢ (raptor), Vᵢ (velocidad máxima), a (aceleración)</translation>
    </message>
    <message>
        <source>A human runs in a straight line from the middle of a ring of raptors. Each raptor always heads straight for the human, and the first to come within the capture radius ends the chase.</source>
        <translation>Un humano corre en línea recta desde el centro de un círculo de raptores. Cada raptor va siempre directo hacia él, y el primero que entra en el radio de captura pone fin a la persecución.</translation>
    </message>
    <message>
        <source>The way the human runs, anticlockwise from the first raptor. In radians, or as 30deg.</source>
        <translation>La dirección en que corre el humano, en sentido antihorario desde el primer raptor. En radianes, o como 30deg.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>The human&apos;s constant speed.</source>
        <translation>La velocidad constante del humano.</translation>
    </message>
    <message>
        <source>Human speed</source>
        <translation>Vel. del humano</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>From the human to each raptor at the start.</source>
        <translation>Del humano a cada raptor, al inicio.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>One top speed for each raptor. They stand evenly around the human.</source>
        <translation>Una velocidad máxima por raptor. Se reparten uniformemente alrededor del humano.</translation>
    </message>
    <message>
        <source>Raptor speeds</source>
        <translation>Vel. de raptores</translation>
    </message>
    <message>
        <source>Of the raptors, from rest. With 0 they run at top speed at once.</source>
        <translation>De los raptores, desde el reposo. Con 0, corren a la velocidad máxima desde el inicio.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>The gap at which the human is caught.</source>
        <translation>La separación a la que el humano queda atrapado.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <translation>Radio de captura</translation>
    </message>
    <message>
        <source>Three raptors 20 m away, one of them wounded, all at top speed at once.</source>
        <translation>Tres raptores a 20 m, uno de ellos herido, todos a la velocidad máxima desde el inicio.</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>A triangle of side 20 m, and raptors that accelerate from rest.</source>
        <translation>Un triángulo de 20 m de lado, y raptores que aceleran desde el reposo.</translation>
    </message>
    <message>
        <source>The comic</source>
        <translation>El cómic</translation>
    </message>
    <message>
        <source>One raptor, 40 m straight behind.</source>
        <translation>Un raptor, 40 m justo detrás.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Con ventaja</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Raptors</source>
        <translation>Raptores</translation>
    </message>
    <message>
        <source>Pairs of a time and the heading in degrees that the prey takes then. It replaces the prey&apos;s own way.</source>
        <translation>Pares de un tiempo y el rumbo en grados que toma entonces la presa. Sustituye a su propio camino.</translation>
    </message>
    <message>
        <source>Steered track</source>
        <translation>Recorrido guiado</translation>
    </message>
</context>
<context>
    <name>rk4</name>
    <message>
        <source>The usual choice for a smooth problem and a fixed step.</source>
        <translation>La elección habitual para un problema suave y un paso fijo.</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>Runge–Kutta 4</translation>
    </message>
</context>
<context>
    <name>rkf45</name>
    <message>
        <source>The adaptive scheme of most textbooks. It goes on from its fourth-order result, and the fifth-order one only judges it.</source>
        <translation>El método adaptativo de casi todos los libros. Avanza con su resultado de cuarto orden, y el de quinto solo lo juzga.</translation>
    </message>
    <message>
        <source>RKF45</source>
        <translation>RKF45</translation>
    </message>
    <message>
        <source>Runge–Kutta–Fehlberg 4(5)</source>
        <translation>Runge–Kutta–Fehlberg 4(5)</translation>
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
        <translation>costo del movimiento de un animal = L (más corta), L/v (más rápida) o m η C L (mínima energía)</translation>
    </message>
    <message>
        <source>d (run), Δz (rise), v₀ (level speed), η (terrain factor), m (mass)</source>
        <translation>d (avance), Δz (desnivel), v₀ (velocidad en llano), η (factor del terreno), m (masa)</translation>
    </message>
    <message>
        <source>The least-cost route between two cells of a map, by Dijkstra&apos;s algorithm or A*. A move goes to one of eight neighbours, and its cost depends on the slope, the terrain and any threats.</source>
        <translation>La ruta de costo mínimo entre dos celdas de un mapa, por el algoritmo de Dijkstra o A*. Cada movimiento va a una de las ocho vecinas, y su costo depende de la pendiente, el terreno y las amenazas.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>MJ</source>
        <translation>MJ</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Pendiente máxima</translation>
    </message>
    <message>
        <source>Cells expanded</source>
        <translation>Celdas expandidas</translation>
    </message>
    <message>
        <source>Share dearer than the best</source>
        <translation>Sobrecosto relativo</translation>
    </message>
    <message>
        <source>Share of cells saved</source>
        <translation>Ahorro relativo de celdas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Width of a cell</source>
        <translation>Ancho de celda</translation>
    </message>
    <message>
        <source>Height of a cell</source>
        <translation>Alto de celda</translation>
    </message>
    <message>
        <source>Lowest point</source>
        <translation>Punto más bajo</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Punto más alto</translation>
    </message>
    <message>
        <source>Cells with no data</source>
        <translation>Celdas sin datos</translation>
    </message>
    <message>
        <source>The island</source>
        <translation>La isla</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Side of a pixel</source>
        <translation>Lado del píxel</translation>
    </message>
    <message>
        <source>In a PNG, black is at height 0 and white is at this height.</source>
        <translation>En un PNG, el negro está a altura 0 y el blanco a esta altura.</translation>
    </message>
    <message>
        <source>Height of white</source>
        <translation>Altura del blanco</translation>
    </message>
    <message>
        <source>The column and the row, from 0 at the north-west corner.</source>
        <translation>La columna y la fila, desde 0 en la esquina noroeste.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>T. rex</source>
        <translation>T. rex</translation>
    </message>
    <message>
        <source>Edmontosaurus</source>
        <translation>Edmontosaurus</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Tanque</translation>
    </message>
    <message>
        <source>Animals are slowed by slopes both ways. A tank is fast on roads, slow uphill, and cannot cross a bog.</source>
        <translation>A los animales los frenan tanto las subidas como las bajadas. Un tanque es rápido en carretera, lento cuesta arriba, y no puede cruzar un pantano.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Viajero</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Más corta</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Más rápida</translation>
    </message>
    <message>
        <source>Least energy</source>
        <translation>Mínima energía</translation>
    </message>
    <message>
        <source>What the route makes least: its length, its time or its energy.</source>
        <translation>Lo que minimiza la ruta: su longitud, su tiempo o su energía.</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Planificador</translation>
    </message>
    <message>
        <source>Multiplies A*&apos;s estimate. Above 1 the search is quicker, but its route may not be the best.</source>
        <translation>Multiplica la estimación de A*. Por encima de 1 la búsqueda es más rápida, pero su ruta puede no ser la mejor.</translation>
    </message>
    <message>
        <source>Heuristic weight</source>
        <translation>Peso heurístico</translation>
    </message>
    <message>
        <source>The steepest rise over run, up or down. If it is empty: 0.45 for an animal, and 0.6 for a tank.</source>
        <translation>El mayor desnivel por unidad de avance, al subir o al bajar. Si está vacío: 0.45 para un animal y 0.6 para un tanque.</translation>
    </message>
    <message>
        <source>Slope limit</source>
        <translation>Pendiente límite</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Campo abierto</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Carretera</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Light brush</source>
        <translation>Matorral ralo</translation>
    </message>
    <message>
        <source>Heavy brush</source>
        <translation>Matorral denso</translation>
    </message>
    <message>
        <source>Bog</source>
        <translation>Pantano</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Terrains that are never entered. Water never is.</source>
        <translation>Terrenos en los que nunca se entra. En el agua no se entra nunca.</translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation>Evitar</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Amenaza</translation>
    </message>
    <message>
        <source>Threat&apos;s radius</source>
        <translation>Radio de amenaza</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Penalización</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Amenazas</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Rectangles of cells, painted in order. One to a line, as terrain = bog, rect = [10, 10, 30, 20].</source>
        <translation>Rectángulos de celdas, pintados en orden. Uno por línea, como terrain = bog, rect = [10, 10, 30, 20].</translation>
    </message>
    <message>
        <source>Painted terrain</source>
        <translation>Terreno pintado</translation>
    </message>
    <message>
        <source>How many times the time and energy of a road each terrain takes.</source>
        <translation>Cuántas veces el tiempo y la energía de una carretera exige cada terreno.</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Cost to reach</source>
        <translation>Costo de llegar</translation>
    </message>
    <message>
        <source>A river with steep banks lies between the T. rex and its goal. Three criteria give three routes.</source>
        <translation>Entre el T. rex y su meta hay un río de orillas empinadas. Tres criterios dan tres rutas.</translation>
    </message>
    <message>
        <source>The riverbank</source>
        <translation>La orilla del río</translation>
    </message>
    <message>
        <source>Both find the fastest route. An inflated estimate looks at fewer cells still, and may miss it.</source>
        <translation>Ambos hallan la ruta más rápida. Una estimación inflada examina aún menos celdas, y puede pasarla por alto.</translation>
    </message>
    <message>
        <source>Dijkstra against A*</source>
        <translation>Dijkstra frente a A*</translation>
    </message>
    <message>
        <source>A tank takes the road at full speed, and leaves it to keep out of enemy range.</source>
        <translation>Un tanque toma la carretera a toda velocidad, y la deja para mantenerse fuera del alcance enemigo.</translation>
    </message>
    <message>
        <source>The tank</source>
        <translation>El tanque</translation>
    </message>
    <message>
        <source>Route over terrain</source>
        <translation>Ruta sobre el terreno</translation>
    </message>
    <message>
        <source>Within a threat&apos;s radius a move costs (1 + penalty) times as much. One to a line, as cell = [90, 60], radius_m = 100, penalty = 4.</source>
        <translation>Dentro del radio de una amenaza, el costo de un movimiento se multiplica por (1 + penalty). Una por línea, como cell = [90, 60], radius_m = 100, penalty = 4.</translation>
    </message>
    <message>
        <source>A PNG needs it. For a GeoTIFF it takes the place of the file&apos;s own scale.</source>
        <translation>Un PNG lo necesita. En un GeoTIFF sustituye a la escala del propio archivo.</translation>
    </message>
    <message>
        <source>the file&apos;s</source>
        <translation>el del archivo</translation>
    </message>
    <message>
        <source>The bundled island, or a file such as a GeoTIFF, an ESRI grid, a Moving AI map or a greyscale PNG.</source>
        <translation>La isla incluida, o un archivo como un GeoTIFF, una malla ESRI, un mapa de Moving AI o un PNG en grises.</translation>
    </message>
    <message>
        <source>The file&apos;s unit</source>
        <translation>La unidad del archivo</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Metros</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>For a map that names no unit for its heights, or the wrong one. With none, they are taken as metres.</source>
        <translation>Para un mapa que no indica la unidad de sus alturas, o la indica mal. Si no hay ninguna, se toman en metros.</translation>
    </message>
    <message>
        <source>Heights are in</source>
        <translation>Unidad de las alturas</translation>
    </message>
    <message>
        <source>Any angle</source>
        <translation>Ángulo libre</translation>
    </message>
    <message>
        <source>A* and Dijkstra find the same best route of moves, and A* looks at fewer cells. Any angle joins cells by straight lines.</source>
        <translation>A* y Dijkstra hallan la misma mejor ruta de movimientos, y A* mira menos celdas. Ángulo libre une las celdas con rectas.</translation>
    </message>
    <message>
        <source>4 moves</source>
        <translation>4 movimientos</translation>
    </message>
    <message>
        <source>8 moves</source>
        <translation>8 movimientos</translation>
    </message>
    <message>
        <source>16 moves</source>
        <translation>16 movimientos</translation>
    </message>
    <message>
        <source>32 moves</source>
        <translation>32 movimientos</translation>
    </message>
    <message>
        <source>The directions in which a route may leave a cell. With more, it zigzags less.</source>
        <translation>Las direcciones en que una ruta puede salir de una celda. Con más, zigzaguea menos.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>The grid&apos;s own error</source>
        <translation>El error de la propia rejilla</translation>
    </message>
    <message>
        <source>The fewer the directions, the more a route zigzags. That error belongs to the grid, and smaller cells do not cure it.</source>
        <translation>Cuantas menos direcciones, más zigzaguea la ruta. Ese error es de la rejilla, y unas celdas más pequeñas no lo curan.</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>Más movimientos</translation>
    </message>
</context>
<context>
    <name>symplectic-euler</name>
    <message>
        <source>Euler with the new velocity in place of the old. At the same cost, an orbit&apos;s energy no longer drifts.</source>
        <translation>Euler con la velocidad nueva en vez de la antigua. Con el mismo coste, la energía de una órbita ya no deriva.</translation>
    </message>
    <message>
        <source>Symplectic Euler</source>
        <translation>Euler simpléctico</translation>
    </message>
</context>
<context>
    <name>taylor</name>
    <message>
        <source>For many digits of a smooth problem: its order rises with the digits that are asked for, and its steps stay long.</source>
        <translation>Para muchas cifras de un problema suave: su orden sube con las cifras pedidas, y sus pasos siguen siendo largos.</translation>
    </message>
    <message>
        <source>Taylor</source>
        <translation>Taylor</translation>
    </message>
    <message>
        <source>Taylor, adaptive</source>
        <translation>Taylor, adaptativo</translation>
    </message>
</context>
<context>
    <name>taylor2</name>
    <message>
        <source>Euler&apos;s step with the curvature added. It needs typed equations, which it differentiates.</source>
        <translation>El paso de Euler con la curvatura añadida. Necesita ecuaciones escritas, que él deriva.</translation>
    </message>
    <message>
        <source>Taylor 2</source>
        <translation>Taylor 2</translation>
    </message>
</context>
<context>
    <name>taylor4</name>
    <message>
        <source>What RK4 imitates without derivatives. It needs typed equations, which it differentiates.</source>
        <translation>Lo que RK4 imita sin derivadas. Necesita ecuaciones escritas, que él deriva.</translation>
    </message>
    <message>
        <source>Taylor 4</source>
        <translation>Taylor 4</translation>
    </message>
</context>
<context>
    <name>tr-bdf2</name>
    <message>
        <source>For stiff problems when a few digits are enough: a trapezoid stage, then a BDF2 stage, with one matrix for both.</source>
        <translation>Para problemas rígidos cuando bastan pocas cifras: una etapa del trapecio y otra de BDF2, con una matriz para ambas.</translation>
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
        <translation>Para problemas moderadamente rígidos u oscilantes. Conserva la amplitud de una oscilación, pero los modos muy rápidos oscilan en vez de extinguirse.</translation>
    </message>
    <message>
        <source>Trapezoid</source>
        <translation>Trapecio</translation>
    </message>
</context>
<context>
    <name>verlet</name>
    <message>
        <source>For long runs of orbits and oscillations with no friction: the energy&apos;s error stays bounded.</source>
        <translation>Para órbitas y oscilaciones largas sin rozamiento: el error de la energía queda acotado.</translation>
    </message>
    <message>
        <source>Verlet</source>
        <translation>Verlet</translation>
    </message>
    <message>
        <source>Velocity Verlet</source>
        <translation>Verlet en velocidades</translation>
    </message>
</context>
<context>
    <name>yoshida4</name>
    <message>
        <source>Three Verlet steps, the middle one backwards, for long runs that need more digits.</source>
        <translation>Tres pasos de Verlet, el central hacia atrás, para ejecuciones largas que necesitan más cifras.</translation>
    </message>
    <message>
        <source>Yoshida 4</source>
        <translation>Yoshida 4</translation>
    </message>
</context>
</TS>
