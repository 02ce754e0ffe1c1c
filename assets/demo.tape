# Regenerates demo.gif. From the top of the checkout: cargo build --release && vhs assets/demo.tape

Output assets/demo.gif

Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 1000
Set Height 620
Set Padding 10
Set Framerate 20
Set Theme { "background": "#1c1c1c" }

Hide
Type "target/release/hanoi-tui --disks 5 --lang en"
Enter
Sleep 1s
Show

Sleep 1s
Type@1.8s "nnn"
Sleep 0.4s
Type "r++"
Space
Sleep 2.5s

Hide
Type "q"
Sleep 0.3s
Type "clear; PS1='$ ' PATH=$PWD/target/release:$PATH; cd assets/examples/programs; clear"
Enter
Sleep 0.5s
Show

Type@25ms "hanoi-tui debug second_call.py"
Sleep 0.4s
Enter
Sleep 1.2s
Space
Sleep 5s
Type "d"
Sleep 3.5s
