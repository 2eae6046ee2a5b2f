// The few Unity types that the package uses, written from Unity's scripting reference, with just enough behaviour to
// drive it. They show that the package's own code works, and not that Unity accepts it.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class Object
    {
        bool destroyed;

        public static void Destroy(Object target) { target.destroyed = true; }
        public static void DontDestroyOnLoad(Object target) { }
        public static bool operator ==(Object left, Object right) => ReferenceEquals(Live(left), Live(right));
        public static bool operator !=(Object left, Object right) => !(left == right);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();
        static object Live(Object each) => ReferenceEquals(each, null) || each.destroyed ? null : each;
    }

    public sealed class GameObject : Object { }

    public class Component : Object
    {
        public GameObject gameObject { get; } = new GameObject();
        public Transform transform => new Transform();
    }

    public sealed class Transform : Component { public Transform root => this; }
    public class MonoBehaviour : Component { public bool enabled { get; set; } = true; }
    public sealed class TextAsset : Object { public byte[] bytes { get; set; } }
    public sealed class GUIContent { }
    public sealed class ExitGUIException : Exception { }
    public enum RuntimeInitializeLoadType { AfterSceneLoad, BeforeSceneLoad }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height)
        {
            this.x = x; this.y = y; this.width = width; this.height = height;
        }

        public float x { get; set; }
        public float y { get; set; }
        public float width { get; set; }
        public float height { get; set; }
    }

    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string path) { } }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }

    public sealed class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType when) { }
    }

    public static class Time { public static float deltaTime { get; set; } }
    public static class GUIUtility { public static void ExitGUI() { throw new ExitGUIException(); } }

    public static class Application
    {
        public static string dataPath { get; set; }
        public static string productName => "Stand-in";
    }

    public static class Debug
    {
        public static readonly List<string> Console = new List<string>();
        public static bool isDebugBuild { get; set; } = true;
        public static void Log(object message) { Console.Add("log: " + message); }
        public static void LogWarning(object message) { Console.Add("warning: " + message); }
        public static void LogError(object message) { Console.Add("error: " + message); }
    }

    public static class GUI
    {
        /// <summary>What was drawn and where, and the button or text that the user's next event is for.</summary>
        public static readonly Dictionary<string, Rect> Drawn = new Dictionary<string, Rect>();
        public static string Click, Typed;

        public static bool Button(Rect position, string text)
        {
            Drawn[text] = position;
            return text == Click;
        }
    }
}

namespace UnityEditor
{
    using UnityEngine;

    public sealed class CustomPropertyDrawer : Attribute { public CustomPropertyDrawer(Type type) { } }
    public sealed class MenuItem : Attribute { public MenuItem(string path) { } }
    public sealed class InitializeOnLoadAttribute : Attribute { }
    public static class AssetDatabase { public static void Refresh() { } }

    public abstract class PropertyDrawer
    {
        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) { }
        public virtual float GetPropertyHeight(SerializedProperty property, GUIContent label) => 0;
    }

    public sealed class SerializedObject
    {
        public SerializedObject(Object target) { targetObject = target; }
        public Object targetObject { get; }
        public bool ApplyModifiedProperties() => true;
    }

    /// <summary>Like Unity's serializer, it sees only the public fields of a serializable class.</summary>
    public sealed class SerializedProperty
    {
        readonly object owner;

        public SerializedProperty(SerializedObject serialized, string path, object owner)
        {
            serializedObject = serialized;
            propertyPath = path;
            this.owner = owner;
        }

        public SerializedObject serializedObject { get; }
        public string propertyPath { get; }
        public string name => propertyPath.Split('.').Last();

        public string stringValue
        {
            get { return (string)owner.GetType().GetField(name).GetValue(owner) ?? ""; }
            set { owner.GetType().GetField(name).SetValue(owner, value); }
        }

        public SerializedProperty FindPropertyRelative(string field) =>
            owner.GetType().IsSerializable && owner.GetType().GetField(field)?.IsNotSerialized == false
                ? new SerializedProperty(serializedObject, propertyPath + "." + field, owner) : null;
    }

    public static class EditorGUIUtility
    {
        public static float singleLineHeight => 16;
        public static float standardVerticalSpacing => 2;
    }

    public static class EditorGUI
    {
        public static GUIContent BeginProperty(Rect position, GUIContent label, SerializedProperty property) => label;
        public static void EndProperty() { }
        public static void BeginChangeCheck() { }
        public static bool EndChangeCheck() => GUI.Typed != null;
        public static void LabelField(Rect position, GUIContent label) { GUI.Drawn["label"] = position; }

        public static bool PropertyField(Rect position, SerializedProperty property)
        {
            GUI.Drawn[property.name] = position;
            return false;
        }

        public static string TextArea(Rect position, string text)
        {
            GUI.Drawn["text"] = position;
            return GUI.Typed ?? text;
        }
    }

    public static class EditorUtility
    {
        public static string ChosenFile = "", ChosenProgram = "";
        public static string SaveFilePanel(string title, string folder, string name, string extension) => ChosenFile;
        public static string OpenFilePanel(string title, string folder, string extension) => ChosenProgram;
    }

    public static class EditorPrefs
    {
        static readonly Dictionary<string, string> Values = new Dictionary<string, string>();
        public static string GetString(string key, string fallback) => Values.ContainsKey(key) ? Values[key] : fallback;
        public static void SetString(string key, string value) { Values[key] = value; }
    }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();
        public static event AssemblyReloadCallback beforeAssemblyReload;
        public static void Reload() { beforeAssemblyReload?.Invoke(); }
    }

    namespace Build
    {
        namespace Reporting { public sealed class BuildReport { } }

        public interface IPreprocessBuildWithReport
        {
            int callbackOrder { get; }
            void OnPreprocessBuild(Reporting.BuildReport report);
        }
    }
}
