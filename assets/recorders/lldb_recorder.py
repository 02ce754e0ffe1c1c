"""Records a C or C++ program in lldb. native_calls.py does what is the same in any debugger."""

from __future__ import annotations

import os
import signal

import lldb  # type: ignore[import-not-found]
from lldb_streams import Streams
from native_calls import Call, Function, Place, Recorder, end_by_signal, sources
from native_debugger import Debugger, Kind, Local, Type, Value

KINDS = {
    lldb.eTypeClassReference: Kind.REFERENCE,
    lldb.eTypeClassPointer: Kind.POINTER,
    lldb.eTypeClassArray: Kind.ARRAY,
    lldb.eTypeClassStruct: Kind.STRUCT,
    lldb.eTypeClassClass: Kind.STRUCT,
    lldb.eTypeClassFunction: Kind.OPAQUE,
}
BASIC_KINDS = {"char": Kind.LETTER, "float": Kind.FLOAT, "double": Kind.FLOAT, "void": Kind.OPAQUE, "bool": Kind.OTHER}
# Where the system's and the compiler's own headers are.
SYSTEM_FOLDERS = ("/usr/", "/Library/", "/Applications/")


def type_of(declared: lldb.SBType) -> Type:
    bare = declared.GetCanonicalType().GetUnqualifiedType()
    name = bare.GetName() or ""
    usual = Kind.INTEGER if bare.GetTypeFlags() & lldb.eTypeIsInteger else Kind.OTHER
    return Type(BASIC_KINDS.get(name) or KINDS.get(bare.GetTypeClass(), usual), bare.GetByteSize(), name)


class LldbValue(Value):
    def __init__(self, value: lldb.SBValue) -> None:
        if not value.IsValid():
            raise RuntimeError("no such value")
        self.value = value.GetNonSyntheticValue()
        self.type = type_of(value.GetType())
        address = value.GetLoadAddress()
        self.address = 0 if address == lldb.LLDB_INVALID_ADDRESS else address
        if self.type.kind is Kind.ARRAY and self.type.size == 0:
            # The length of `int a[n]` is not in its type.
            self.type = self.type._replace(size=self.value.GetNumChildren() * self.target().size)

    def target_type(self) -> lldb.SBType:
        bare = self.value.GetType().GetCanonicalType()
        return bare.GetArrayElementType() if self.type.kind is Kind.ARRAY else bare.GetPointeeType()

    def target(self) -> Type:
        return type_of(self.target_type())

    def element(self, index: int) -> Value:
        if self.type.kind is Kind.REFERENCE:
            return LldbValue(self.value.Dereference())
        start = self.address if self.type.kind is Kind.ARRAY else self.integer()
        target = self.target_type()
        return LldbValue(
            self.value.CreateValueFromAddress("item", max(start + index * target.GetByteSize(), 0), target)
        )

    def fields(self) -> list[tuple[str, Value]]:
        children = self.value if self.type.kind is Kind.STRUCT else ()
        return [(child.GetName() or "", LldbValue(child)) for child in children]

    def integer(self) -> int:
        error = lldb.SBError()
        is_signed = self.value.GetType().GetCanonicalType().GetTypeFlags() & lldb.eTypeIsSigned
        number = self.value.GetValueAsSigned(error) if is_signed else self.value.GetValueAsUnsigned(error)
        if error.Fail():
            raise RuntimeError(error.GetCString())
        return int(number)

    def text(self) -> str:
        return str(self.value.GetValue() or "?")

    def library_items(self, most: int) -> list[tuple[Value, ...]] | None:
        formatted = self.formatted()
        if not formatted.IsValid() or not formatted.IsSynthetic():
            return None
        return [(LldbValue(formatted.GetChildAtIndex(index)),) for index in range(formatted.GetNumChildren(most))]

    def formatted(self) -> lldb.SBValue:
        formatted = lldb.SBValue(self.value).GetStaticValue()
        formatted.SetPreferSyntheticValue(True)
        return formatted

    def library_text(self) -> str | None:
        summary = self.formatted().GetSummary()
        return str(summary) if summary else None


class Lldb(Debugger):
    def __init__(self, process: lldb.SBProcess) -> None:
        self.process = process
        self.frame = process.GetSelectedThread().GetFrameAtIndex(0)
        self.globals: dict[str, Value | None] = {}

    def read(self, address: int, size: int) -> bytes:
        found = self.process.ReadMemory(address, size, lldb.SBError()) if size else b""
        if found is None:
            raise RuntimeError("unreadable memory")
        return bytes(found)

    def frame_base(self) -> int:
        return int(self.frame.GetCFA())

    def locals(self) -> list[Local]:
        def local(value: lldb.SBValue) -> Local:
            is_argument = value.GetValueType() == lldb.eValueTypeVariableArgument
            is_static = value.GetValueType() == lldb.eValueTypeVariableStatic
            return Local(
                value.GetName() or "__", value.GetDeclaration().GetLine(), is_argument, is_static, LldbValue(value)
            )

        found: list[Local] = []
        block = self.frame.GetBlock()
        while block.IsValid():
            found += map(local, block.GetVariables(self.frame, True, True, True, lldb.eNoDynamicValues))
            block = block.GetParent()
        return found

    def global_named(self, name: str) -> Value | None:
        if name not in self.globals:
            target = self.process.GetTarget()
            found = target.GetModuleAtIndex(0).FindFirstGlobalVariable(target, name)
            is_own = found.IsValid() and is_own_file(found.GetDeclaration().GetFileSpec())
            self.globals[name] = LldbValue(found) if is_own else None
        return self.globals[name]


def is_own_file(file: lldb.SBFileSpec) -> bool:
    return not os.path.normpath(file.GetDirectory() or ".").startswith(SYSTEM_FOLDERS)


def places(target: lldb.SBTarget) -> dict[int, Place]:
    """Where each line of the student's files begins, by its address."""
    named = {source.name: source for source in sources()}
    found: dict[int, Place] = {}
    for entry in (entry for unit in target.GetModuleAtIndex(0).compile_unit_iter() for entry in unit):
        source = named.get(entry.GetFileSpec().GetFilename())
        own = entry.GetStartAddress().GetFunction()
        # The entry that ends a sequence has no instructions.
        if source is None or not entry.GetLine() or not own.IsValid() or not entry.GetEndAddress().IsValid():
            continue
        start = own.GetStartAddress()
        returns_value = type_of(own.GetType().GetFunctionReturnType()).kind is not Kind.OPAQUE
        function = Function(own.GetName(), start.GetLineEntry().GetLine(), start.GetLoadAddress(target), returns_value)
        address = entry.GetStartAddress().GetLoadAddress(target)
        if is_own_file(entry.GetFileSpec()) and function.is_written(source):
            found[address] = Place(address, source, entry.GetLine(), function)
    return found


class Run:
    """A program that has been stopped in main."""

    def __init__(self, process: lldb.SBProcess, streams: Streams) -> None:
        self.process, self.streams = process, streams
        self.thread = process.GetSelectedThread()
        self.debugger = Lldb(process)
        self.recorder = Recorder(self.debugger)
        self.places = places(process.GetTarget())
        self.breakpoints = {address: process.GetTarget().BreakpointCreateByAddress(address) for address in self.places}
        # The address that each call with a value returns to.
        self.return_addresses: dict[Call, int] = {}

    def follow(self) -> None:
        """Returns when the program has ended, or has crashed."""
        while self.process.GetState() == lldb.eStateStopped and crash_signal(self.process) is None:
            # Only the main thread is followed.
            if self.thread.GetStopReason() in (lldb.eStopReasonBreakpoint, lldb.eStopReasonPlanComplete):
                self.note_stop()
            self.go_on()

    def note_stop(self) -> None:
        frame = self.debugger.frame = self.thread.GetFrameAtIndex(0)
        self.streams.note_reading()
        running = self.recorder.open[-1] if self.recorder.open else None
        if running and self.return_addresses.get(running) == frame.GetPC() and running.base < frame.GetCFA():
            value = self.thread.GetStopReturnValue()
            self.recorder.finish(running, LldbValue(value) if value.IsValid() else None)
            del self.return_addresses[running]
        if frame.GetPC() in self.places:
            self.recorder.stop(self.places[frame.GetPC()])

    def go_on(self) -> None:
        starting, self.recorder.to_await = self.recorder.to_await, None
        if starting:
            self.return_addresses[starting] = self.thread.GetFrameAtIndex(1).GetPC()
        # lldb tells a returned value only if no breakpoint is where the call returns to.
        running = self.recorder.open[-1] if self.recorder.open and not self.recorder.is_entering else None
        in_the_way = self.breakpoints.get(self.return_addresses.get(running, 0)) if running else None
        if in_the_way:
            in_the_way.SetEnabled(False)
        # A step out that a breakpoint interrupts goes on with the next `Continue`.
        if starting:
            self.thread.StepOut()
        else:
            self.process.Continue()
        if in_the_way:
            in_the_way.SetEnabled(True)


def crash_signal(process: lldb.SBProcess) -> int | None:
    for thread in process:
        if thread.GetStopReason() == lldb.eStopReasonSignal:
            return int(thread.GetStopReasonDataAtIndex(0))
        # macOS tells of a bad address before it becomes a signal.
        if thread.GetStopReason() == lldb.eStopReasonException:
            return signal.SIGSEGV
    return None


def launched(target: lldb.SBTarget, streams: Streams) -> lldb.SBProcess:
    launch = target.GetLaunchInfo()
    launch.SetWorkingDirectory(os.getcwd())
    launch.AddOpenFileAction(0, streams.input_path, True, False)
    launch.AddOpenFileAction(1, streams.output_path, False, True)
    launch.AddOpenFileAction(2, streams.errors_path, False, True)
    launch.SetEnvironmentEntries([f"{name}={value}" for name, value in os.environ.items()], False)
    launch.SetLaunchFlags(lldb.eLaunchFlagStopAtEntry)
    program = target.GetExecutable()
    launcher = os.environ.get("HANOI_TUI_LAUNCHER")
    if launcher:
        # The launcher takes our extra rights away, and then becomes the program.
        arguments = [launch.GetArgumentAtIndex(index) for index in range(launch.GetNumArguments())]
        launch.SetArguments(["--confined-launch", program.fullpath, *arguments], False)
        launch.SetExecutableFile(lldb.SBFileSpec(launcher), True)
    process = target.Launch(launch, lldb.SBError())
    if not process.IsValid():
        os._exit(1)
    streams.start()
    # hanoi-tui stops and resumes us on Ctrl-Z, which must not look like the program's end.
    for number in (signal.SIGSTOP, signal.SIGCONT):
        process.GetUnixSignals().SetShouldStop(int(number), False)
        process.GetUnixSignals().SetShouldNotify(int(number), False)
        process.GetUnixSignals().SetShouldSuppress(int(number), True)
    if launcher:
        # lldb stops again when the launcher has become the program.
        process.Continue()
    main = target.BreakpointCreateByName("main", program.GetFilename())
    process.Continue()
    target.BreakpointDelete(main.GetID())
    return process


def record(debugger: lldb.SBDebugger) -> None:
    """lldb calls this once it has loaded the program."""
    debugger.SetAsync(False)
    streams = Streams()
    process = launched(debugger.GetSelectedTarget(), streams)
    if process.GetState() == lldb.eStateStopped:
        Run(process, streams).follow()
    streams.finish()
    number = crash_signal(process) if process.GetState() == lldb.eStateStopped else None
    if number is not None:
        process.Kill()
        end_by_signal(number)
    os._exit(process.GetExitStatus())
