; Petals on the breeze, and rings where they land. An ambience plays for as long as its scene,
; from the middle of the stage, so its emitters have a rate and a box as large as the stage.
version = 1

[emitter petals]
sprite = specks/petal
rate = 4
life = 6 9
shape = box 1920 1080
direction = 25
spread = 40
speed = 26 60
tangential = -5 5
size = 0.5 0.95
angle = 0 360
spin = -70 70
alpha = 0:0 0.15:0.9 0.8:0.9 1:0

[emitter ripples]
sprite = specks/ripple
blend = add
rate = 0.9
life = 2.2 3
shape = box 1800 960
size = 0.6 1.1
growth = 0:0.1 0.4:0.65 1:1
alpha = 0:0 0.1:0.45 1:0
colour = #c0ffe0
