// How the binding says that something is wrong.
using System;

namespace Cantrip
{
    /// <summary>
    /// An error is found by checking, and keeps a script from running. A failure happens while it runs.
    /// </summary>
    public enum Severity { Warning, Error, Failure }

    public sealed class Diagnostic
    {
        readonly string rendered;

        internal unsafe Diagnostic(NativeProblem* problem, Exception exception)
        {
            Severity = problem->Severity;
            Code = problem->Code.ToString();
            Message = problem->Message.ToString();
            Document = problem->Document.ToString();
            Part = problem->Part.ToString();
            Line = problem->Line;
            Column = problem->Column;
            Exception = exception;
            rendered = problem->Rendered.ToString().TrimEnd();
        }

        internal Diagnostic(Severity severity, string code, string message, Exception exception = null)
        {
            Severity = severity;
            Code = code;
            Message = message;
            Exception = exception;
            rendered = $"{severity.ToString().ToLowerInvariant()}: {message} [{code}]";
        }

        public Severity Severity { get; }
        /// <summary>Such as "unknown-name".</summary>
        public string Code { get; }
        public string Message { get; }
        /// <summary>The file, and which of its scripts, such as "Patrol.update". Empty if it has no place.</summary>
        public string Document { get; } = "";
        public string Part { get; } = "";
        public int Line { get; }
        public int Column { get; }
        /// <summary>What the game's code threw, if that was the cause.</summary>
        public Exception Exception { get; }

        /// <summary>As the command line prints it, and then where any exception was thrown.</summary>
        public override string ToString() => Exception == null ? rendered : rendered + "\n" + Exception.StackTrace;
    }

    /// <summary>True, or false with the reason why the call was refused.</summary>
    public struct Result
    {
        internal Result(string reason) { Reason = reason; }
        public string Reason { get; }
        public static implicit operator bool(Result result) => result.Reason == null;
        public override string ToString() => Reason ?? "Done";
    }

    /// <summary>A misuse of the runtime, or a damaged save or bundle. A script's mistake is never thrown.</summary>
    public sealed class CantripException : Exception
    {
        public CantripException(string message) : base(message) { }
    }
}
